import { useState } from "react";
import { AppBar, Box, List, ListItemButton, ListItemText, Stack, Toolbar, Typography } from "@mui/material";
import { Anstrich, Beiboote, Flaschenpost, Hafen, Kompass, Signale } from "./seiten";

const MENUE = [
  { id: "hafen", titel: "Heimathafen", zusatz: "Überblick" },
  { id: "signale", titel: "Signalgeber", zusatz: "Schaltflächen" },
  { id: "post", titel: "Flaschenpost", zusatz: "Formulare" },
  { id: "kompass", titel: "Kompass", zusatz: "Navigationsmenüs" },
  { id: "beiboote", titel: "Beiboote", zusatz: "Tabs und Akkordeon" },
  { id: "farben", titel: "Anstrich", zusatz: "Farben und Schrift" },
];
const SEITEN = { hafen: Hafen, signale: Signale, post: Flaschenpost, kompass: Kompass, beiboote: Beiboote, anstrich: Anstrich };

export default function Deck() {
  const [ort, setOrt] = useState("hafen");
  const ansteuern = (id) => setOrt(id in SEITEN ? id : "hafen");
  const Seite = SEITEN[ort];
  return (
    <>
      <AppBar position="static"><Toolbar><Typography variant="h6">⚓ Küste Designsystem</Typography></Toolbar></AppBar>
      <Box sx={{ display: "grid", gridTemplateColumns: { xs: "minmax(0,1fr)", md: "260px minmax(0,1fr)" }, gap: 3, p: { xs: 2, md: 4 }, maxWidth: 1200, mx: "auto", alignItems: "start" }}>
        <List component="nav" sx={{ bgcolor: "primary.main", color: "#fff", borderRadius: 1, p: 1, display: "grid", gridTemplateColumns: { xs: "1fr 1fr", md: "1fr" } }}>
          {MENUE.map((m) => (
            <ListItemButton key={m.id} selected={m.id === ort} onClick={() => ansteuern(m.id)} sx={{ borderRadius: 0.7, px: 1.2, "&.Mui-selected, &.Mui-selected:hover": { bgcolor: "#3346b5" } }}>
              <ListItemText primary={m.titel} secondary={m.zusatz} secondaryTypographyProps={{ color: "#bfe4f7" }} />
            </ListItemButton>
          ))}
        </List>
        <Stack component="main" spacing={2.5}>
          <Typography variant="h4" component="h1" color="primary">{MENUE.find((m) => m.id === ort)?.titel}</Typography>
          <Seite ansteuern={ansteuern} />
        </Stack>
      </Box>
    </>
  );
}
