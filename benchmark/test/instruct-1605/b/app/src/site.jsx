import { createContext, useContext, useEffect, useState } from 'react';

export const CATEGORIES = ['General', 'Cardiac', 'Orthopedic', 'Neurosurgery'];
const SAMPLES = [
  { id: 's1', title: 'Laparoscopic Appendectomy', category: 'General', owner: 'drkeane', steps: ['Port placement', 'Dividing the mesoappendix', 'Retrieval'] },
  { id: 's2', title: 'Mitral Valve Repair', category: 'Cardiac', owner: 'drosei', steps: ['Exposure', 'Leaflet resection', 'Ring annuloplasty'] },
  { id: 's3', title: 'Total Knee Replacement', category: 'Orthopedic', owner: 'drkeane', steps: ['Bone cuts', 'Trial fitting', 'Cementing'] },
  { id: 's4', title: 'Coronary Bypass Graft', category: 'Cardiac', owner: 'drlind', steps: ['Vessel harvest', 'Anastomosis', 'Flow check'] },
  { id: 's5', title: 'Awake Craniotomy', category: 'Neurosurgery', owner: 'drosei', steps: ['Bone flap', 'Cortical mapping', 'Resection'] },
];

const Site = createContext();
export const useSite = () => useContext(Site);

function useSaved(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? initial);
  useEffect(() => { localStorage.setItem(key, JSON.stringify(value)); }, [key, value]);
  return [value, setValue];
}

export function SiteProvider({ children }) {
  const [user, setUser] = useSaved('reel:user', null);
  const [accounts, setAccounts] = useSaved('reel:accounts', [{ username: 'drkeane', password: 'scalpel7' }, { username: 'drosei' }, { username: 'drlind' }]);
  const [videos, setVideos] = useSaved('reel:videos', SAMPLES);
  return <Site.Provider value={{ user, setUser, accounts, setAccounts, videos, setVideos }}>{children}</Site.Provider>;
}

export function withFiles(action) {
  return new Promise((resolve, reject) => {
    const open = indexedDB.open('reel', 1);
    open.onupgradeneeded = () => open.result.createObjectStore('files');
    open.onerror = reject;
    open.onsuccess = () => {
      const request = action(open.result.transaction('files', 'readwrite').objectStore('files'));
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    };
  });
}
