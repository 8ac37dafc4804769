import { create } from "zustand";

export const useTarjeta = create((set) => ({
  empresa: {
    nombre: "Cerámicas Almendral",
    lema: "Azulejos y vajillas hechos a mano",
    direccion: "Calle del Alfar 27, 41010 Sevilla, España",
    telefono: "+34 955 014 286",
    correoElectronico: "hola@almendral.example",
    horario: "Lunes a viernes, de 9:00 a 18:00",
    historia: "Taller familiar fundado en 1987. Somos 14 artesanos y trabajamos para hogares, hoteles y restaurantes.",
    servicios: ["Azulejos a medida", "Vajillas para hostelería", "Restauración de patios"],
  },
  mensajes: [],
  dejarMensaje: (mensaje) => set((s) => ({ mensajes: [...s.mensajes, mensaje] })),
}));
