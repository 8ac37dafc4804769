import { useEffect, useState } from 'react';

export function useStored<T>(key: string, initial: T) {
  const [value, setValue] = useState<T>(() => JSON.parse(localStorage.getItem(key) ?? 'null') ?? initial);
  useEffect(() => localStorage.setItem(key, JSON.stringify(value)), [key, value]);
  return [value, setValue] as const;
}

export function withFiles(use: (store: IDBObjectStore) => void) {
  const request = indexedDB.open('reel', 1);
  request.onupgradeneeded = () => request.result.createObjectStore('files');
  request.onsuccess = () => use(request.result.transaction('files', 'readwrite').objectStore('files'));
}
