<script setup>
import { computed, ref, watchEffect } from 'vue';
import FicheEscale from './components/FicheEscale.vue';

const rivages = ['Actualités', 'Cuisine', 'Outils', 'Voyages'];
const depart = [
  { id: 1, nom: 'Le Petit Matin', url: 'https://petitmatin.example', note: 'Le quotidien des régions', rivage: 'Actualités' },
  { id: 2, nom: 'Marmite & Co', url: 'https://marmite.example', note: 'Recettes de saison', rivage: 'Cuisine' },
  { id: 3, nom: 'Convertix', url: 'https://convertix.example', note: 'Conversion de fichiers', rivage: 'Outils' },
  { id: 4, nom: 'Rail Évasion', url: 'https://rail-evasion.example', note: 'Itinéraires en train', rivage: 'Voyages' },
  { id: 5, nom: 'Fournil Maison', url: 'https://fournil.example', note: 'Recettes de pain au levain', rivage: 'Cuisine' },
  { id: 6, nom: 'Écho des Sciences', url: 'https://echo-sciences.example', note: 'Découvertes de la semaine', rivage: 'Actualités' },
];

const escales = ref(JSON.parse(localStorage.getItem('boussole-escales') ?? 'null') ?? depart);
const capitaine = ref(localStorage.getItem('boussole-capitaine') ?? '');
watchEffect(() => {
  localStorage.setItem('boussole-escales', JSON.stringify(escales.value));
  localStorage.setItem('boussole-capitaine', capitaine.value);
});

const identifiant = ref('');
const secret = ref('');
const refus = ref(false);
const cap = ref('');
const mot = ref('');
const enCours = ref(null);
const aRetirer = ref(null);

const simple = (t) => t.normalize('NFD').replace(/[\u0300-\u036f]/g, '').toLowerCase();
const visibles = computed(() => escales.value.filter((e) =>
  (!cap.value || e.rivage === cap.value) && simple(`${e.nom} ${e.url} ${e.note}`).includes(simple(mot.value.trim()))));
const compte = (r) => escales.value.filter((e) => e.rivage === r).length;

function embarquer() {
  refus.value = identifiant.value.trim() !== 'maelle' || secret.value !== 'grandlarge';
  if (!refus.value) {
    capitaine.value = 'Maëlle';
    secret.value = '';
  }
}

function enregistrer(fiche) {
  if (fiche.id) escales.value = escales.value.map((e) => (e.id === fiche.id ? fiche : e));
  else escales.value.push({ ...fiche, id: Math.max(0, ...escales.value.map((e) => e.id)) + 1 });
  if (cap.value !== fiche.rivage) cap.value = '';
  mot.value = '';
  enCours.value = null;
}

function retirer() {
  escales.value = escales.value.filter((e) => e.id !== aRetirer.value.id);
  aRetirer.value = null;
}
</script>

<template>
  <header>
    <div><h1>La Boussole</h1>Vos meilleurs sites, escale après escale</div>
    <div v-if="capitaine">Capitaine {{ capitaine }} <button class="clair" @click="capitaine = ''">Débarquer</button></div>
  </header>

  <section v-if="!capitaine" class="acces">
    <h2>Votre laissez-passer</h2>
    <form @submit.prevent="embarquer">
      <label>Identifiant <input v-model="identifiant" name="identifiant"></label>
      <label>Mot de passe <input v-model="secret" type="password"></label>
      <p v-if="refus" class="erreur">Identifiant ou mot de passe incorrect.</p>
      <button>Monter à bord</button>
    </form>
    <p>Compte d’essai : maelle / grandlarge</p>
  </section>

  <template v-else>
    <section id="rivages">
      <h2>Choisissez un rivage</h2>
      <div class="rangee">
        <button :class="{ clair: cap }" @click="cap = ''">Tous les rivages ({{ escales.length }})</button>
        <button v-for="r in rivages" :key="r" :class="{ clair: cap !== r }" @click="cap = r">{{ r }} ({{ compte(r) }})</button>
      </div>
    </section>

    <section>
      <h2>La longue-vue</h2>
      <div class="rangee"><input v-model="mot" type="search" placeholder="Scruter l’horizon : un nom, une URL, un mot-clé…"></div>
    </section>

    <section id="carnet">
      <h2>Le carnet de bord</h2>
      <button @click="enCours = { nom: '', url: '', note: '', rivage: cap || rivages[0] }">+ Nouvelle escale</button>
      <p>{{ visibles.length }} escale(s) en vue</p>
      <table>
        <thead><tr><th>Site</th><th>URL</th><th>En deux mots</th><th>Rivage</th><th>Manœuvres</th></tr></thead>
        <tbody>
          <tr v-for="e in visibles" :key="e.id">
            <td><strong>{{ e.nom }}</strong></td>
            <td><a :href="e.url" target="_blank" rel="noreferrer">{{ e.url }}</a></td>
            <td>{{ e.note }}</td>
            <td>{{ e.rivage }}</td>
            <td class="rangee">
              <button class="clair" @click="enCours = e">Retoucher</button>
              <button @click="aRetirer = e">Larguer</button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-if="!visibles.length">Rien à l’horizon : aucune escale ne correspond.</p>
    </section>
  </template>

  <FicheEscale v-if="enCours" :escale="enCours" :rivages="rivages" @valider="enregistrer" @fermer="enCours = null" />
  <div v-if="aRetirer" class="voile">
    <div class="fenetre">
      <h2>Larguer cette escale ?</h2>
      <p>« {{ aRetirer.nom }} » sera supprimé de l’annuaire.</p>
      <div class="rangee">
        <button @click="retirer">Oui, larguer</button>
        <button class="clair" @click="aRetirer = null">La garder</button>
      </div>
    </div>
  </div>
</template>
