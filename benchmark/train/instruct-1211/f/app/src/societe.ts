export const societe: Record<string, string> = {
  raisonSociale: "Imprimerie Valcourt & Fils",
  logo: "/images/logo-valcourt.png",
  voie: "18 rue des Typographes",
  codePostal: "44100",
  commune: "Nantes",
  pays: "France",
  standard: "+33 2 61 91 40 27",
  boite: "contact",
  nomDomaine: "valcourt-fils.fr",
};

export interface Mention {
  libelle: string;
  valeur: string;
  copiable?: boolean;
}

export const siege = `${societe.voie}, ${societe.codePostal} ${societe.commune}, ${societe.pays}`;

const denomination: Mention = { libelle: "Raison sociale", valeur: societe.raisonSociale };
const adresse: Mention = { libelle: "Siège social", valeur: siege };
const standard: Mention = { libelle: "Standard", valeur: societe.standard, copiable: true };
const courriel: Mention = { libelle: "Courriel", valeur: [societe.boite, societe.domaine].join("@"), copiable: true };

export const volets: { titre: string; mentions: Mention[] }[] = [
  { titre: "Fiche signalétique", mentions: [denomination, adresse, standard, courriel] },
  {
    titre: "Domiciliation",
    mentions: [
      { libelle: "Voie", valeur: societe.voie },
      { libelle: "Code postal", valeur: societe.codePostal },
      { libelle: "Commune", valeur: societe.commune },
      { libelle: "Pays", valeur: societe.pays },
    ],
  },
  { titre: "Pavé de coordonnées", mentions: [standard, courriel] },
];
