const PIEZAS = [
  { id: 'anfora', nombre: 'Ánfora fenicia', sala: 'Antigüedad', fecha: 'S. VII a. C.', origen: 'Cádiz', material: 'Arcilla', figura: '🏺',
    descripcion: 'Recipiente de dos asas hallado en un pecio. Llevaba aceite y salazones entre los puertos del Mediterráneo.',
    video: 'El viaje del ánfora', guion: ['El alfarero tornea el barro.', 'Se sella con resina y se embarca.', 'El mar la guarda durante siglos.'] },
  { id: 'denario', nombre: 'Denario romano', sala: 'Antigüedad', fecha: 'S. I', origen: 'Mérida', material: 'Plata', figura: '🪙',
    descripcion: 'Moneda con el perfil del emperador. Equivalía al jornal de un trabajador y circuló por toda Hispania.',
    video: 'Cómo se acuñaba un denario', guion: ['Se funde y pesa la plata.', 'El cuño marca el retrato.', 'La moneda llega al mercado.'] },
  { id: 'codice', nombre: 'Códice iluminado', sala: 'Edad Media', fecha: 'S. XII', origen: 'León', material: 'Pergamino', figura: '📜',
    descripcion: 'Manuscrito de 214 folios copiado por tres monjes, con miniaturas pintadas en oro y lapislázuli.',
    video: 'Un códice en el escritorio', guion: ['Se prepara el pergamino.', 'El copista traza cada letra.', 'El iluminador aplica el oro.'] },
  { id: 'espada', nombre: 'Espada nazarí', sala: 'Edad Media', fecha: 'S. XIV', origen: 'Granada', material: 'Acero y marfil', figura: '🗡️',
    descripcion: 'Arma ceremonial con empuñadura tallada e inscripciones, ofrecida como regalo diplomático.',
    video: 'La forja de la espada', guion: ['El acero entra en la fragua.', 'La hoja se templa en agua.', 'Se talla la empuñadura.'] },
  { id: 'brujula', nombre: 'Brújula náutica', sala: 'Edad Moderna', fecha: '1587', origen: 'Sevilla', material: 'Latón', figura: '🧭',
    descripcion: 'Instrumento de un piloto de la Carrera de Indias. Su rosa de los vientos está pintada a mano.',
    video: 'Navegar con brújula', guion: ['La aguja se imanta.', 'El piloto fija el rumbo.', 'La flota cruza el Atlántico.'] }
];

const normalizar = t => t.normalize('NFD').replace(/[\u0300-\u036f]/g, '').toLowerCase().trim();

document.addEventListener('alpine:init', () => {
  Alpine.data('museo', () => ({
    sala: 'Todo',
    texto: '',
    consulta: '',
    pieza: null,
    segundo: 0,
    reloj: null,

    get visibles() {
      const deSala = PIEZAS.filter(p => this.sala === 'Todo' || p.sala === this.sala);
      const halladas = deSala.filter(p => normalizar(p.nombre + ' ' + p.origen).includes(this.consulta));
      return halladas.length ? halladas : deSala;
    },
    get marca() {
      return Math.floor(this.segundo / 60) + ':' + String(this.segundo % 60).padStart(2, '0');
    },
    buscar() {
      this.sala = 'Todo';
      this.consulta = normalizar(this.texto);
    },
    irA(sala) {
      this.cerrar();
      this.sala = sala;
      this.texto = this.consulta = '';
    },
    abrir(p) {
      this.parar();
      this.segundo = 0;
      this.pieza = p;
    },
    cerrar() {
      this.parar();
      this.pieza = null;
    },
    parar() {
      clearInterval(this.reloj);
      this.reloj = null;
    },
    alternar() {
      if (this.reloj) return this.parar();
      if (this.segundo >= 60) this.segundo = 0;
      this.reloj = setInterval(() => {
        this.segundo = Math.min(60, this.segundo + 1);
        if (this.segundo === 60) this.parar();
      }, 1000);
    }
  }));
});
