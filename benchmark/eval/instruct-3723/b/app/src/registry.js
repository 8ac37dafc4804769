const TAKEN = [
  "google", "facebook", "amazon", "apple", "microsoft", "example", "test", "github", "youtube", "twitter",
  "netflix", "wikipedia", "openai", "baidu", "yahoo", "instagram", "taken", "namenest", "bluefinch", "shop",
];

export const tidy = (text) => text.trim().toLowerCase().replace(/^www\.(?=.+\.)/, "");

export const wellFormed = (domain) =>
  domain.length <= 253 && /^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,24}$/.test(domain);

export const yearlyPrice = (domain) => ({ com: 12, net: 14, org: 11, io: 39 })[domain.split(".").pop()] ?? 18;

export const loadNest = () => JSON.parse(localStorage.getItem("namenest.owned") ?? "[]");

export const addToNest = (entry) => localStorage.setItem("namenest.owned", JSON.stringify([...loadNest(), entry]));

export const isFree = (domain) =>
  !TAKEN.includes(domain.split(".")[0]) && !loadNest().some((entry) => entry.domain === domain);
