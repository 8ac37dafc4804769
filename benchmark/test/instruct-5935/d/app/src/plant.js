import { computed, reactive } from "vue";

export const plant = reactive({
  ticks: 0,
  time: new Date().toLocaleTimeString(),
  machines: [
    { name: "River pump", step: "Raw water intake", on: true },
    { name: "Dosing mixer", step: "Coagulation", on: true },
    { name: "Sludge scraper", step: "Settling", on: true },
    { name: "Sand filter A", step: "Filtering", on: true, rate: 1200, made: 5400 },
    { name: "Sand filter B", step: "Filtering", on: true, rate: 1200, made: 4900 },
    { name: "Chlorine doser", step: "Disinfection", on: true },
    { name: "Town pump", step: "Treated water", on: true },
    { name: "Spare pump", step: "Treated water", on: false },
  ],
});

const isOn = (name) => plant.machines.find((m) => m.name === name).on;
export const filters = computed(() => plant.machines.filter((m) => m.rate));
export const madeToday = computed(() => filters.value.reduce((n, m) => n + m.made, 0));
export const working = computed(() => plant.machines.filter((m) => m.on).length);
export const readings = computed(() => {
  const wave = Math.sin(plant.ticks * 0.9);
  return {
    "Acidity (pH)": (7.2 + wave * 0.1).toFixed(2),
    Cloudiness: ((isOn("Dosing mixer") ? 0.3 : 1.8) + wave * 0.05).toFixed(2) + " NTU",
    Chlorine: ((isOn("Chlorine doser") ? 0.8 : 0.1) - wave * 0.04).toFixed(2) + " mg/L",
  };
});

export function tick() {
  plant.ticks++;
  plant.time = new Date().toLocaleTimeString();
  if (isOn("River pump")) filters.value.forEach((m) => { if (m.on) m.made += m.rate / 1200; });
}

export const within = (value, low, high) => typeof value === "number" && value >= low && value <= high;
