let echantillons = [], fermerMicro, horloge, origine, lecteur, suivi
const adresse = f => URL.createObjectURL(new Blob([f.wav], { type: 'audio/wav' }))

Vue.createApp({
  data: () => ({
    utilisateur: localStorage.getItem('voix-session'), identifiant: '', motDePasse: '', erreur: '',
    vue: 'studio', etat: 'pret', duree: 0, niveaux: [], demo: false, nom: '', lu: null, position: 0,
    libelles: { pret: 'Prêt', attente: 'Accès au micro…', actif: '● Enregistrement en cours', pause: 'En pause' },
    fichiers: [
      { id: 'a', nom: 'Essai de tonalité grave', duree: 12, wav: fabriquerWav(12, i => signal(i, 180)) },
      { id: 'b', nom: 'Diapason', duree: 20, wav: fabriquerWav(20, i => signal(i, 440)) }
    ]
  }),
  async created() {
    const gardes = await transaction(s => s.getAll())
    this.fichiers.push(...gardes)
  },
  methods: {
    mmss: s => new Date(s * 1000).toISOString().slice(14, 19),
    aller(vue) {
      this.couper()
      this.erreur = ''
      this.vue = vue === 'studio' && this.etat === 'fini' ? 'sauvegarde' : vue
    },
    connecter() {
      if (!this.identifiant || !this.motDePasse) return this.erreur = 'Saisissez votre identifiant et votre mot de passe.'
      if (this.identifiant !== 'camille' || this.motDePasse !== 'amande26') return this.erreur = 'Identifiant ou mot de passe incorrect.'
      localStorage.setItem('voix-session', this.utilisateur = 'Camille Roussel')
      this.motDePasse = ''
      this.aller('studio')
    },
    deconnecter() {
      this.arreter()
      this.effacer()
      localStorage.removeItem('voix-session')
      this.utilisateur = null
    },
    async demarrer() {
      this.etat = 'attente'
      fermerMicro = await ouvrirMicro(bloc => { if (this.etat === 'actif') echantillons.push(...bloc) }).catch(() => null)
      this.demo = !fermerMicro
      this.reprendre()
    },
    reprendre() {
      this.etat = 'actif'
      origine = performance.now() - this.duree * 1000
      horloge = setInterval(() => {
        this.duree = (performance.now() - origine) / 1000
        const fenetre = this.demo ? Array.from({ length: 80 }, (_, k) => signal(this.duree * FREQUENCE + k)) : echantillons.slice(-1600)
        this.niveaux = [...this.niveaux.slice(-99), Math.max(0, ...fenetre)]
      }, 100)
    },
    suspendre(etat) {
      if (this.etat === 'actif') this.duree = (performance.now() - origine) / 1000
      clearInterval(horloge)
      this.etat = etat
    },
    arreter() {
      this.suspendre('fini')
      if (fermerMicro) fermerMicro()
      fermerMicro = null
      this.nom = 'Enregistrement ' + (this.fichiers.length + 1)
      this.aller('sauvegarde')
    },
    effacer() {
      echantillons = []
      Object.assign(this, { etat: 'pret', duree: 0, niveaux: [] })
    },
    async sauvegarder() {
      if (!this.nom) return this.erreur = 'Le nom du fichier est obligatoire.'
      const fichier = { id: Date.now(), nom: this.nom, duree: this.duree, wav: fabriquerWav(this.duree, this.demo ? signal : i => echantillons[i] || 0) }
      await transaction(s => s.put(fichier))
      this.fichiers.push(fichier)
      this.effacer()
      this.aller('fichiers')
    },
    lire(f) {
      this.couper()
      this.lu = f.id
      lecteur = new Audio(adresse(f))
      lecteur.play().catch(() => {})
      const debut = performance.now()
      suivi = setInterval(() => {
        this.position = (performance.now() - debut) / 1000
        if (this.position > f.duree + 0.2) this.couper()
      }, 100)
    },
    couper() {
      clearInterval(suivi)
      if (lecteur) lecteur.pause()
      this.lu = null
      this.position = 0
    },
    telecharger(f) {
      const lien = document.createElement('a')
      lien.href = adresse(f)
      lien.download = f.nom + '.wav'
      lien.click()
    }
  }
}).mount('#app')
