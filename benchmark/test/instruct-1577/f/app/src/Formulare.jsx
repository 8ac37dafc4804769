import { useState } from 'react';
import { Alert, Button, Card, Form, Input, Space } from 'antd';

const pflicht = (message) => [{ required: true, whitespace: true, message }];

function Rahmen({ titel, knopf, fehler, onFinish, zurueck, children }) {
  return (
    <Card title={titel} style={{ maxWidth: 520 }}>
      <Form layout="vertical" onFinish={onFinish}>
        {children}
        {fehler && <Alert type="error" message={fehler} style={{ marginBottom: 16 }} />}
        <Space><Button type="primary" htmlType="submit">{knopf}</Button><Button onClick={zurueck}>Abbrechen</Button></Space>
      </Form>
    </Card>
  );
}

export function Anmeldung({ fertig, zurueck }) {
  const [fehler, setFehler] = useState('');
  const pruefen = (w) => (w.name.trim().toLowerCase() === 'mila' && w.passwort === 'fan2026' ? fertig('Mila') : setFehler('Benutzername oder Passwort ist falsch.'));
  return (
    <Rahmen titel="Anmeldung (Demo: mila / fan2026)" knopf="Anmelden" fehler={fehler} onFinish={pruefen} zurueck={zurueck}>
      <Form.Item name="name" label="Benutzername" rules={pflicht('Bitte Benutzernamen eingeben.')}><Input /></Form.Item>
      <Form.Item name="passwort" label="Passwort" rules={pflicht('Bitte Passwort eingeben.')}><Input.Password /></Form.Item>
    </Rahmen>
  );
}

export function Beitrag({ thema, fertig, zurueck }) {
  return (
    <Rahmen titel={thema ? `Antwort auf „${thema.titel}“` : 'Neues Thema'} knopf="Veröffentlichen" onFinish={fertig} zurueck={zurueck}>
      {!thema && <Form.Item name="titel" label="Titel" rules={pflicht('Bitte einen Titel eingeben.')}><Input /></Form.Item>}
      <Form.Item name="text" label="Text" rules={pflicht('Bitte einen Text eingeben.')}><Input.TextArea rows={4} /></Form.Item>
    </Rahmen>
  );
}

export function FotoUpload({ fertig, zurueck }) {
  const [datei, setDatei] = useState(null);
  const [fehler, setFehler] = useState('');

  async function teilen({ titel }) {
    try {
      const quelle = await createImageBitmap(datei);
      const canvas = document.createElement('canvas');
      const faktor = Math.min(1, 480 / Math.max(quelle.width, quelle.height));
      canvas.width = quelle.width * faktor;
      canvas.height = quelle.height * faktor;
      canvas.getContext('2d').drawImage(quelle, 0, 0, canvas.width, canvas.height);
      fertig({ titel: titel?.trim() || datei.name, bild: canvas.toDataURL('image/webp') });
    } catch {
      setFehler('Bitte eine Bilddatei auswählen.');
    }
  }

  return (
    <Rahmen titel="Foto hochladen und teilen" knopf="Teilen" fehler={fehler} onFinish={teilen} zurueck={zurueck}>
      <Form.Item label="Foto"><input type="file" accept="image/*" onChange={(e) => setDatei(e.target.files[0])} /></Form.Item>
      <Form.Item name="titel" label="Bildunterschrift"><Input /></Form.Item>
    </Rahmen>
  );
}
