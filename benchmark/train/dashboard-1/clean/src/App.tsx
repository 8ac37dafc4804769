import { BrowserRouter, NavLink, Route, Routes } from "react-router-dom";
import { Coins, LayoutDashboard, Settings as Cog, WashingMachine } from "lucide-react";
import { Toaster } from "sonner";
import { cn } from "@/lib/utils";
import Overview from "@/pages/Overview";
import Takings from "@/pages/Takings";
import { Machines, Settings } from "@/pages/Shop";

const links = [["/", "Overview", LayoutDashboard], ["/takings", "Takings", Coins], ["/machines", "Machines", WashingMachine], ["/settings", "Settings", Cog]] as const;

export default function App() {
  return (
    <BrowserRouter>
      <div className="flex min-h-screen">
        <aside className="w-56 shrink-0 border-r bg-white p-4">
          <p className="mb-6 px-3 text-xl font-bold text-primary">Suds Corner</p>
          <nav className="space-y-1">
            {links.map(([to, label, Icon]) => (
              <NavLink key={to} to={to} className={({ isActive }) => cn("flex items-center gap-3 rounded-md px-3 py-2 text-sm", isActive ? "bg-primary text-white" : "hover:bg-slate-100")}><Icon size={18} />{label}</NavLink>
            ))}
          </nav>
        </aside>
        <main className="min-w-0 flex-1 space-y-5 p-8">
          <Routes>
            <Route path="/" element={<Overview />} />
            <Route path="/takings" element={<Takings />} />
            <Route path="/machines" element={<Machines />} />
            <Route path="/settings" element={<Settings />} />
          </Routes>
        </main>
      </div>
      <Toaster />
    </BrowserRouter>
  );
}
