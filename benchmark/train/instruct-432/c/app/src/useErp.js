import { create } from "zustand";
import { persist } from "zustand/middleware";

const useErp = create(persist((set, get) => ({
  operator: "",
  orders: [
    { no: "PO-701", vendor: "Brandt Alloys", material: "Aluminium sheet", qty: 300 },
    { no: "PO-702", vendor: "Osprey Resins", material: "Epoxy drum", qty: 24 },
  ],
  runs: [
    { no: "WO-31", product: "Dinghy hull", qty: 12, due: "2026-03-27" },
    { no: "WO-32", product: "Rudder kit", qty: 40, due: "2026-04-08" },
  ],
  skus: [
    { sku: "MT-100", name: "Mast section", onHand: 55 },
    { sku: "CL-220", name: "Deck cleat", onHand: 410 },
    { sku: "RP-305", name: "Halyard coil", onHand: 85 },
  ],
  journal: [
    { no: "JE-1", memo: "Marina fleet order", side: "Revenue", amount: 42000 },
    { no: "JE-2", memo: "March payroll", side: "Expense", amount: 18500 },
    { no: "JE-3", memo: "Spare parts sales", side: "Revenue", amount: 6300 },
  ],
  setOperator: (operator) => set({ operator }),
  raiseOrder: (po) => set({ orders: [...get().orders, { ...po, no: `PO-${701 + get().orders.length}` }] }),
  releaseRun: (wo) => set({ runs: [...get().runs, { ...wo, no: `WO-${31 + get().runs.length}` }] }),
  recount: (sku, onHand) => set({ skus: get().skus.map((s) => (s.sku === sku ? { ...s, onHand } : s)) }),
  postEntry: (je) => set({ journal: [...get().journal, { ...je, no: `JE-${1 + get().journal.length}` }] }),
}), { name: "keelworks", partialize: (state) => ({ operator: state.operator }) }));

export default useErp;
