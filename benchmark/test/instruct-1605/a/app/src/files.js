const recent = new Map();

function withFiles(use) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("surgireel-files", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => resolve();
    opening.onsuccess = () => {
      const request = use(opening.result.transaction("files", "readwrite").objectStore("files"));
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => resolve();
    };
  });
}

export function putFile(id, file) {
  recent.set(id, file);
  return withFiles((s) => s.put(file, id));
}
export const getFile = async (id) => recent.get(id) || withFiles((s) => s.get(id));
export const dropFile = (id) => withFiles((s) => s.delete(id));
