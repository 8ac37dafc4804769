import { FormEvent, useState } from "react";
import { OrderForm } from "./OrderForm";
import { Order, TARIFFS, isFree, isValidFqdn, tariffFor } from "./registry";

const SECTIONS = { whois: "WHOIS-запрос", portfolio: "Портфель доменов", tariffs: "Тарифы TLD" };
type Section = keyof typeof SECTIONS;

export function Panel() {
  const [section, setSection] = useState<Section>("whois");
  const [query, setQuery] = useState("");
  const [checked, setChecked] = useState("");
  const [error, setError] = useState("");
  const [ordering, setOrdering] = useState(false);
  const [orders, setOrders] = useState<Order[]>(() => JSON.parse(localStorage.getItem("zona-orders") ?? "[]"));

  const lookup = (event: FormEvent) => {
    event.preventDefault();
    const fqdn = query.trim().toLowerCase().replace(/^www\.(?=.+\.)/, "");
    const valid = isValidFqdn(fqdn);
    setOrdering(false);
    setChecked(valid ? fqdn : "");
    setError(valid ? "" : fqdn ? "Некорректный FQDN. Формат: имя.зона" : "Введите доменное имя.");
  };

  const register = (order: Order) => {
    const next = [...orders, order];
    localStorage.setItem("zona-orders", JSON.stringify(next));
    setOrders(next);
    setOrdering(false);
    setChecked("");
    setSection("portfolio");
  };

  return (
    <div className="flex min-h-screen">
      <aside className="w-60 shrink-0 bg-medium p-4 text-white">
        <h1 className="mb-6 text-2xl font-bold">Зона</h1>
        {(Object.keys(SECTIONS) as Section[]).map((key) => (
          <button key={key} onClick={() => setSection(key)} className={`block w-full p-2 text-left ${section === key ? "bg-white text-medium" : ""}`}>
            {SECTIONS[key]}
          </button>
        ))}
      </aside>
      <main className="w-[820px] shrink-0 p-8">
        <h2 className="mb-4 text-xl font-bold text-medium">{SECTIONS[section]}</h2>
        {section === "whois" && (
          <>
            <form onSubmit={lookup} className="flex gap-2">
              <input name="fqdn" className="flex-1 border border-medium p-2" placeholder="FQDN, например moy-proekt.ru" value={query} onChange={(e) => setQuery(e.target.value)} />
              <button className="bg-medium px-5 text-white">Пробить по WHOIS</button>
            </form>
            <p className="mt-2 text-sm">Демо-реестр. Уже делегированы, например: yandex.ru, google.com, example.com.</p>
            {error && <p className="mt-4 text-red-700">{error}</p>}
            {checked && (
              <ul className="mt-6 space-y-2 border border-medium bg-white p-4">
                <li className="text-lg font-bold">{checked}</li>
                {isFree(checked, orders) ? (
                  <>
                    <li className="font-bold text-green-700">✓ Доступен</li>
                    <li>Тариф: {tariffFor(checked)} ₽ в год</li>
                    <li><button className="bg-medium px-4 py-2 text-white" onClick={() => setOrdering(true)}>К регистрации</button></li>
                  </>
                ) : (
                  <li className="font-bold text-red-700">✕ Недоступен: домен уже делегирован</li>
                )}
              </ul>
            )}
            {ordering && <OrderForm fqdn={checked} onDone={register} onCancel={() => setOrdering(false)} />}
          </>
        )}
        {section === "portfolio" && (
          <ul className="list-disc space-y-2 pl-5">
            {orders.length === 0 && <li>В портфеле пока нет доменов.</li>}
            {orders.map((o) => (
              <li key={o.fqdn}><b>{o.fqdn}</b> — зарегистрирован. {o.registrant}, {o.email}, paid-till {new Date().getFullYear() + o.years}</li>
            ))}
          </ul>
        )}
        {section === "tariffs" && (
          <ul className="list-disc space-y-2 pl-5">
            {Object.entries(TARIFFS).map(([tld, price]) => <li key={tld}>.{tld} — {price} ₽ в год</li>)}
            <li>Прочие зоны — 1990 ₽ в год</li>
          </ul>
        )}
      </main>
    </div>
  );
}
