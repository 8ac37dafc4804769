import { create } from "zustand";
import { persist } from "zustand/middleware";

export const CATEGORIES = ["General", "Cardiac", "Orthopedic", "Neuro"];

export const useReel = create(
  persist(
    (set) => ({
      user: null,
      accounts: [{ name: "drlane", password: "scalpel1" }],
      videos: [
        { id: "a", title: "Laparoscopic Appendectomy", category: "General", by: "drlane", steps: ["Port placement", "Dissection", "Closure"] },
        { id: "b", title: "Mitral Valve Repair", category: "Cardiac", by: "drosei", steps: ["Atriotomy", "Leaflet repair", "Ring sizing"] },
        { id: "c", title: "Total Knee Replacement", category: "Orthopedic", by: "drlane", steps: ["Exposure", "Bone cuts", "Implant fit"] },
        { id: "d", title: "Coronary Bypass Graft", category: "Cardiac", by: "drmehta", steps: ["Harvest", "Anastomosis", "Flow check"] },
        { id: "e", title: "Aneurysm Clipping", category: "Neuro", by: "drosei", steps: ["Craniotomy", "Neck exposure", "Clip placement"] },
      ],
      setUser: (user) => set({ user }),
      register: (account) => set((s) => ({ accounts: [...s.accounts, account], user: account.name })),
      addVideo: (video) => set((s) => ({ videos: [video, ...s.videos] })),
      recategorize: (id, category) => set((s) => ({ videos: s.videos.map((v) => (v.id === id ? { ...v, category } : v)) })),
      removeVideo: (id) => set((s) => ({ videos: s.videos.filter((v) => v.id !== id) })),
    }),
    { name: "surgireel" }
  )
);
