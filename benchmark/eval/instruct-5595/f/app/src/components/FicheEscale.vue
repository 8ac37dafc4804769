<script setup>
import { reactive, ref } from 'vue';

const props = defineProps(['escale', 'rivages']);
const emit = defineEmits(['valider', 'fermer']);
const fiche = reactive({ ...props.escale });
const erreur = ref('');

function soumettre() {
  const nom = fiche.nom.trim();
  const url = fiche.url.trim();
  if (!nom) {
    erreur.value = 'Donnez un nom à cette escale.';
  } else if (!/^https?:\/\/([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?([/?#]\S*)?$/iu.test(url)) {
    erreur.value = 'Saisissez une URL valide, par exemple https://exemple.fr';
  } else {
    emit('valider', { ...fiche, nom, url });
  }
}
</script>

<template>
  <div class="voile">
    <form class="fenetre" @submit.prevent="soumettre">
      <h2>{{ escale.id ? 'Retoucher l’escale' : 'Une nouvelle escale' }}</h2>
      <label>Nom du site <input v-model="fiche.nom" name="nom"></label>
      <label>URL <input v-model="fiche.url" name="url" placeholder="https://"></label>
      <label>En deux mots <input v-model="fiche.note" name="note"></label>
      <label>Rivage (catégorie)
        <select v-model="fiche.rivage"><option v-for="r in rivages" :key="r">{{ r }}</option></select>
      </label>
      <p v-if="erreur" class="erreur">{{ erreur }}</p>
      <div class="rangee">
        <button>Inscrire au carnet</button>
        <button type="button" class="clair" @click="emit('fermer')">Annuler</button>
      </div>
    </form>
  </div>
</template>
