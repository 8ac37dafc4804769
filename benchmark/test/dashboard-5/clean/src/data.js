export const STATIONS = [
  { id: 'mill', name: 'Mill Weir', river: 'Alder', keeper: 'Ana Sample', about: 'Below the old paper mill, in the town centre.' },
  { id: 'ford', name: 'Cattle Ford', river: 'Alder', keeper: 'Ben Demo', about: 'Shallow crossing among dairy pasture.' },
  { id: 'spring', name: 'Moor Spring', river: 'Tarn Beck', keeper: 'Cleo Tester', about: 'Upland reference site near the source.' },
  { id: 'quay', name: 'Salt Quay', river: 'Estuary', keeper: 'Dev Placeholder', about: 'Tidal reach beside the treatment works.' },
];

export const INITIAL = {
  limit: 25,
  samples: [
    { id: 8, station: 'ford', date: '2026-03-12', nitrate: 34, by: 'Ben Demo' },
    { id: 7, station: 'mill', date: '2026-03-11', nitrate: 18, by: 'Ana Sample' },
    { id: 6, station: 'quay', date: '2026-03-09', nitrate: 28, by: 'Dev Placeholder' },
    { id: 5, station: 'spring', date: '2026-03-04', nitrate: 4, by: 'Cleo Tester' },
    { id: 4, station: 'ford', date: '2026-02-24', nitrate: 22, by: 'Ben Demo' },
    { id: 3, station: 'mill', date: '2026-02-19', nitrate: 14, by: 'Ana Sample' },
    { id: 2, station: 'quay', date: '2026-02-12', nitrate: 18, by: 'Cleo Tester' },
    { id: 1, station: 'spring', date: '2026-02-05', nitrate: 6, by: 'Cleo Tester' },
  ],
};

export const stationName = (id) => STATIONS.find((station) => station.id === id).name;
export const mean = (samples) => (samples.length ? samples.reduce((sum, sample) => sum + sample.nitrate, 0) / samples.length : 0);
