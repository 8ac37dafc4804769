import { FormEvent, useState } from "react";
import { WashingMachine } from "lucide-react";
import { toast } from "sonner";
import { Badge, Button, Card, Field, Input } from "@/components/ui";
import { useShop } from "@/lib/store";

export function Machines() {
  const { machines, toggle } = useShop();
  return (
    <>
      <h1 className="text-2xl font-bold">Machines</h1>
      <section className="grid gap-4 md:grid-cols-3">
        {machines.map((m) => (
          <Card key={m.id} className="space-y-3">
            <div className="flex items-center justify-between"><WashingMachine className="text-primary" /><Badge className={m.working ? "" : "bg-red-100 text-red-700"}>{m.working ? "In service" : "Out of order"}</Badge></div>
            <h3 className="font-semibold">{m.name}</h3>
            <p className="text-sm text-slate-500">{m.size}</p>
            <Button variant="outline" className="w-full" onClick={() => toggle(m.id)}>{m.working ? "Mark out of order" : "Return to service"}</Button>
          </Card>
        ))}
      </section>
    </>
  );
}

export function Settings() {
  const { target, setTarget } = useShop();
  const [value, setValue] = useState(String(target));
  const [error, setError] = useState("");
  const submit = (e: FormEvent) => {
    e.preventDefault();
    if (!(Number(value) > 0)) return setError("The target must be more than zero");
    setError("");
    setTarget(Number(value));
    toast.success("Target updated");
  };
  return (
    <>
      <h1 className="text-2xl font-bold">Settings</h1>
      <Card className="max-w-md">
        <form onSubmit={submit} className="space-y-4">
          <Field label="Takings target (£)" error={error}><Input type="number" step="any" value={value} onChange={(e) => setValue(e.target.value)} /></Field>
          <Button type="submit">Save changes</Button>
        </form>
      </Card>
    </>
  );
}
