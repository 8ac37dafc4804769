import { useState } from "react";
import { Accordion, AccordionDetails, AccordionSummary, Alert, Box, Button, Card, Dialog, DialogActions, DialogContent, DialogTitle, Menu, MenuItem, Stack, Tab, Tabs, TextField, Typography } from "@mui/material";

const Muster = ({ titel, text, children }) => (
  <Card><Typography variant="h6">{titel}</Typography><Typography color="text.secondary" mb={2}>{text}</Typography>{children}</Card>
);

export const Hafen = ({ ansteuern }) => (
  <>
    <Muster titel="Moin an Bord!" text="Ein Raster, eine Palette, eine Schrift: Küste hält jede Oberfläche auf Kurs.">
      <Button variant="contained" onClick={() => ansteuern("signale")}>Kurs auf die Schaltflächen</Button>
    </Muster>
    <Muster titel="Post für die Crew" text="Unsere Formulare bringen jede Nachricht sicher an Land.">
      <Button variant="outlined" onClick={() => ansteuern("post")}>Kurs auf die Formulare</Button>
    </Muster>
  </>
);

export function Signale() {
  const [knoten, setKnoten] = useState(4);
  return (
    <Muster titel="Drei Stimmen" text="Gefüllt, umrandet oder leise: Jede Schaltfläche gibt ein klares Kommando.">
      <Stack direction="row" gap={1.5} flexWrap="wrap">
        <Button variant="contained" onClick={() => setKnoten(knoten + 1)}>Einen Knoten schneller</Button>
        <Button variant="outlined" disabled={!knoten} onClick={() => setKnoten(knoten - 1)}>Einen Knoten langsamer</Button>
        <Button disabled={!knoten} onClick={() => setKnoten(0)}>Maschinen stopp</Button>
      </Stack>
      <Alert severity="info" sx={{ mt: 2 }}>Fahrt: {knoten} Knoten</Alert>
    </Muster>
  );
}

export function Flaschenpost() {
  const [offen, setOffen] = useState(false);
  const [briefe, setBriefe] = useState([]);
  const abschicken = (e) => {
    e.preventDefault();
    setBriefe([Object.fromEntries(new FormData(e.target)), ...briefe]);
    setOffen(false);
  };
  return (
    <>
      <Muster titel="Kontaktformular" text="Schreib der Crew, was dir auf dem Herzen liegt.">
        <Button variant="contained" onClick={() => setOffen(true)}>Neue Post aufsetzen</Button>
      </Muster>
      {briefe.map((b, i) => <Alert key={i} sx={{ overflowWrap: "anywhere" }}>Angekommen! Danke, {b.absender} ({b.mail}): „{b.botschaft}“</Alert>)}
      <Dialog open={offen} onClose={() => setOffen(false)} fullWidth maxWidth="xs">
        <form noValidate onSubmit={abschicken}>
          <DialogTitle>Deine Flaschenpost</DialogTitle>
          <DialogContent>
            <TextField name="absender" label="Dein Name an Bord" required fullWidth margin="dense" />
            <TextField name="mail" type="email" label="E-Mail für die Antwort" required fullWidth margin="dense" />
            <TextField name="botschaft" label="Deine Botschaft" required fullWidth multiline rows={3} margin="dense" />
          </DialogContent>
          <DialogActions><Button onClick={() => setOffen(false)}>Doch nicht</Button><Button type="submit" variant="contained">Leinen los</Button></DialogActions>
        </form>
      </Dialog>
    </>
  );
}

export function Kompass() {
  const [anker, setAnker] = useState(null);
  const [ziel, setZiel] = useState("Sylt");
  return (
    <Muster titel="Aufklappmenü" text="Ein Navigationsmenü für kleine Törns.">
      <Button variant="contained" onClick={(e) => setAnker(e.currentTarget)}>Insel wählen ▾</Button>
      <Menu anchorEl={anker} open={!!anker} onClose={() => setAnker(null)}>
        {["Sylt", "Rügen", "Borkum"].map((i) => <MenuItem key={i} onClick={() => { setZiel(i); setAnker(null); }}>{i}</MenuItem>)}
      </Menu>
      <Typography mt={2}>Gewähltes Ziel: {ziel}</Typography>
    </Muster>
  );
}

export function Beiboote() {
  const [tide, setTide] = useState(0);
  return (
    <>
      <Muster titel="Tabs" text="Inhalte im Wechsel der Gezeiten.">
        <Tabs value={tide} onChange={(_, t) => setTide(t)}><Tab label="Ebbe" /><Tab label="Flut" /></Tabs>
        <Typography mt={2}>{["Das Wasser geht, das Watt liegt frei.", "Das Wasser kommt, die Boote schwimmen."][tide]}</Typography>
      </Muster>
      <Muster titel="Akkordeon" text="Das Schifferklavier für lange Texte.">
        <Accordion><AccordionSummary expandIcon="▾">Wie groß sind die Abstände?</AccordionSummary><AccordionDetails>Immer ein Vielfaches von acht Pixeln.</AccordionDetails></Accordion>
        <Accordion><AccordionSummary expandIcon="▾">Passt Küste aufs Handy?</AccordionSummary><AccordionDetails>Ja, das Raster wird dort einspaltig.</AccordionDetails></Accordion>
      </Muster>
    </>
  );
}

export const Anstrich = () => (
  <Muster titel="Palette" text="Babyblau trägt, Marineblau führt.">
    <Box p={3} bgcolor="background.default">Babyblau #89CFF0</Box>
    <Box p={3} bgcolor="primary.main" color="#fff">Marineblau #000080</Box>
  </Muster>
);
