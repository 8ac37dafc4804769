import { useEffect, useState } from 'react';
import { Button, Card, Col, Layout, Menu, Row, Space, Table, message } from 'antd';
import { anfang, screenshots, shootings, werke } from './daten';
import { Anmeldung, Beitrag, FotoUpload } from './Formulare';

const BEREICHE = ['Werkliste', 'TV-Drama-Screenshots', 'Fotoshootings', 'Fanfotos', 'Fan-Community', 'Persönliche Seite'];
const sp = (title, dataIndex, render) => ({ title, dataIndex, render });
const bildSpalte = sp('Bild', 'bild', (src) => <img src={src} alt="" width={160} height={110} style={{ objectFit: 'cover' }} />);
const link = (text) => <a>{text}</a>;
const Tabelle = (props) => <Table rowKey="id" size="small" pagination={false} locale={{ emptyText: 'Noch keine Einträge' }} style={{ margin: '12px 0' }} {...props} />;

export default function Plattform() {
  const [stand, setStand] = useState(() => JSON.parse(localStorage.getItem('wrc-fans')) ?? anfang);
  const [bereich, setBereich] = useState(BEREICHE[0]);
  const [formular, setFormular] = useState(null);
  const [werk, setWerk] = useState(werke[0]);
  const [themaId, setThemaId] = useState(1);
  useEffect(() => { localStorage.setItem('wrc-fans', JSON.stringify(stand)); }, [stand]);

  const { nutzer, fotos, themen } = stand;
  const thema = themen.find((t) => t.id === themaId);
  const zurueck = () => setFormular(null);
  const sichern = (teil) => { setStand({ ...stand, ...teil }); zurueck(); };
  const neu = (werte) => ({ ...werte, id: Date.now(), autor: nutzer });
  const eigene = (liste) => liste.filter((x) => x.autor === nutzer);

  function inhalt() {
    if (!nutzer && (formular || bereich === 'Persönliche Seite')) {
      return <Anmeldung zurueck={() => { zurueck(); setBereich(BEREICHE[0]); }} fertig={(name) => { setStand({ ...stand, nutzer: name }); if (formular === 'login') zurueck(); }} />;
    }
    if (formular === 'foto') return <FotoUpload zurueck={zurueck} fertig={(f) => sichern({ fotos: [neu(f), ...fotos] })} />;
    if (formular === 'thema') {
      return <Beitrag zurueck={zurueck} fertig={(w) => { const t = neu({ ...w, antworten: [] }); sichern({ themen: [...themen, t] }); setThemaId(t.id); }} />;
    }
    if (formular === 'antwort') {
      return <Beitrag thema={thema} zurueck={zurueck} fertig={(w) => sichern({ themen: themen.map((t) => (t === thema ? { ...t, antworten: [...t.antworten, neu(w)] } : t)) })} />;
    }
    switch (bereich) {
      case 'Werkliste':
        return (
          <Row gutter={24} className="werke">
            <Col span={12}><Tabelle dataSource={werke} columns={[sp('Titel', 'titel', link), sp('Jahr', 'jahr'), sp('Art', 'art')]} onRow={(w) => ({ onClick: () => setWerk(w) })} /></Col>
            <Col span={12}><Card title={werk.titel}><p>{werk.art}, {werk.jahr}</p><p>Rolle: {werk.rolle}</p><p>{werk.inhalt}</p></Card></Col>
          </Row>
        );
      case 'TV-Drama-Screenshots':
        return <Tabelle dataSource={screenshots} columns={[bildSpalte, sp('Szene', 'titel')]} />;
      case 'Fotoshootings':
        return <Tabelle dataSource={shootings} columns={[sp('Fotoshooting', 'titel'), sp('Ort', 'ort'), sp('Datum', 'datum'),
          sp('', 'id', () => <Button onClick={() => message.info('Die Galerie folgt in Kürze.')}>Fotos ansehen</Button>)]} />;
      case 'Fanfotos':
        return (
          <>
            <Button type="primary" onClick={() => setFormular('foto')}>Foto hochladen</Button>
            <Tabelle dataSource={fotos} columns={[bildSpalte, sp('Bildunterschrift', 'titel'), sp('Geteilt von', 'autor')]} />
          </>
        );
      case 'Fan-Community':
        return (
          <Row gutter={24}>
            <Col span={11} className="themen">
              <Button type="primary" onClick={() => setFormular('thema')}>Thema starten</Button>
              <Tabelle dataSource={themen} columns={[sp('Thema', 'titel', link), sp('Von', 'autor'), sp('Antworten', 'antworten', (a) => a.length)]} onRow={(t) => ({ onClick: () => setThemaId(t.id) })} />
            </Col>
            <Col span={13}>
              <Card title={thema.titel}>
                <p><b>{thema.autor}:</b> {thema.text}</p>
                <Tabelle dataSource={thema.antworten} columns={[sp('Fan', 'autor'), sp('Antwort', 'text')]} />
                <Button type="primary" onClick={() => setFormular('antwort')}>Antworten</Button>
              </Card>
            </Col>
          </Row>
        );
      default: {
        const antworten = eigene(themen.flatMap((t) => t.antworten.map((a) => ({ ...a, thema: t.titel }))));
        return (
          <Card title={`Profil von ${nutzer}`}>
            <p>Themen: {eigene(themen).length} · Antworten: {antworten.length} · Fotos: {eigene(fotos).length}</p>
            <Tabelle dataSource={eigene(themen)} columns={[sp('Meine Themen', 'titel'), sp('Text', 'text')]} />
            <Tabelle dataSource={antworten} columns={[sp('Meine Antworten', 'text'), sp('Thema', 'thema')]} />
            <Tabelle dataSource={eigene(fotos)} columns={[sp('Meine Fotos', 'titel'), bildSpalte]} />
          </Card>
        );
      }
    }
  }

  return (
    <Layout style={{ minHeight: '100vh' }}>
      <Layout.Header style={{ display: 'flex', justifyContent: 'space-between', alignItems: 'center' }}>
        <h1 style={{ margin: 0 }}>Wang Ruichang Fanplattform</h1>
        {nutzer
          ? <Space>Angemeldet als {nutzer}<Button onClick={() => sichern({ nutzer: null })}>Abmelden</Button></Space>
          : <Button onClick={() => setFormular('login')}>Anmelden</Button>}
      </Layout.Header>
      <Layout>
        <Layout.Sider theme="light" width={220}>
          <Menu selectedKeys={[bereich]} items={BEREICHE.map((b) => ({ key: b, label: b }))} onClick={({ key }) => { setBereich(key); zurueck(); }} />
        </Layout.Sider>
        <Layout.Content style={{ padding: 24 }}>{!formular && <h2>{bereich}</h2>}{inhalt()}</Layout.Content>
      </Layout>
      <Layout.Footer>Inoffizielle Fanseite mit erfundenen Beispieldaten</Layout.Footer>
    </Layout>
  );
}
