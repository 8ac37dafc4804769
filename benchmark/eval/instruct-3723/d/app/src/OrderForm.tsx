import { FormEvent, useState } from "react";
import { Order, tariffFor } from "./registry";

interface Props {
  fqdn: string;
  onDone: (order: Order) => void;
  onCancel: () => void;
}

export function OrderForm({ fqdn, onDone, onCancel }: Props) {
  const [registrant, setRegistrant] = useState("");
  const [email, setEmail] = useState("");
  const [years, setYears] = useState(1);
  const [problem, setProblem] = useState("");

  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!registrant.trim()) return setProblem("Укажите регистранта.");
    if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email.trim())) return setProblem("Некорректный e-mail в Admin-C.");
    onDone({ fqdn, registrant: registrant.trim(), email: email.trim(), years });
  };

  return (
    <form id="order" onSubmit={submit} noValidate className="mt-6 border border-medium bg-white p-4">
      <h3 className="mb-3 text-lg font-bold">Заявка на регистрацию {fqdn}</h3>
      <div className="grid grid-cols-3 gap-4">
        <label>Регистрант (ФИО)
          <input name="registrant" className="w-full border border-medium p-2" value={registrant} onChange={(e) => setRegistrant(e.target.value)} />
        </label>
        <label>Admin-C (e-mail)
          <input name="email" type="email" className="w-full border border-medium p-2" value={email} onChange={(e) => setEmail(e.target.value)} />
        </label>
        <label>Срок делегирования
          <select className="w-full border border-medium p-2" value={years} onChange={(e) => setYears(Number(e.target.value))}>
            <option value={1}>1 год</option>
            <option value={2}>2 года</option>
            <option value={5}>5 лет</option>
          </select>
        </label>
      </div>
      <p className="my-3">Итого: {tariffFor(fqdn) * years} ₽</p>
      {problem && <p className="mb-3 text-red-700">{problem}</p>}
      <button className="mr-3 bg-medium px-4 py-2 text-white">Отправить в реестр</button>
      <button type="button" className="text-medium underline" onClick={onCancel}>Отмена</button>
    </form>
  );
}
