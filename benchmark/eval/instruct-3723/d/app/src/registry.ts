export interface Order {
  fqdn: string;
  registrant: string;
  email: string;
  years: number;
}

export const TARIFFS: Record<string, number> = { ru: 390, рф: 390, com: 1290, net: 1490, org: 1390, io: 4900 };

const DELEGATED = new Set([
  "google", "yandex", "ya", "mail", "vk", "example", "test", "apple", "amazon", "microsoft", "facebook",
  "github", "youtube", "wikipedia", "ozon", "avito", "shop", "domain", "яндекс", "пример",
]);

export const tariffFor = (fqdn: string): number => TARIFFS[fqdn.split(".").pop()!] ?? 1990;

export function isValidFqdn(fqdn: string): boolean {
  const labels = fqdn.split(".");
  const tld = labels.pop()!;
  return (
    labels.length > 0 &&
    /^([a-z]{2,24}|[а-я]{2,12})$/.test(tld) &&
    labels.every((l) => /^[a-zа-яё0-9]([a-zа-яё0-9-]{0,61}[a-zа-яё0-9])?$/.test(l))
  );
}

export function isFree(fqdn: string, orders: Order[]): boolean {
  return !DELEGATED.has(fqdn.split(".")[0]) && !orders.some((o) => o.fqdn === fqdn);
}
