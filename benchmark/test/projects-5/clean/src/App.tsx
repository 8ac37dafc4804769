import { useState, type FormEvent } from 'react';
import { ArrowLeft, Sprout } from 'lucide-react';
import { Toaster, toast } from 'sonner';
import { Board } from './components/Board';
import { Budget } from './components/Budget';
import { Button, Card, Dialog, Input, Tabs, TabsContent, TabsList, TabsTrigger } from './components/ui';
import { EXPENSES, PROJECTS, TASKS, dollars, progress, type Task } from './lib/model';
import { useLocalStorage } from './lib/utils';

export default function App() {
  const [projects, setProjects] = useLocalStorage('groundwork.projects', PROJECTS);
  const [tasks, setTasks] = useLocalStorage('groundwork.tasks', TASKS);
  const [expenses, setExpenses] = useLocalStorage('groundwork.expenses', EXPENSES);
  const [openId, setOpenId] = useState<number | null>(null);
  const [creating, setCreating] = useState(false);
  const current = projects.find((project) => project.id === openId);
  const tasksOf = (id: number) => tasks.filter((task) => task.projectId === id);

  function saveTask(task: Task) {
    setTasks(tasks.some(({ id }) => id === task.id) ? tasks.map((old) => (old.id === task.id ? task : old)) : [...tasks, task]);
  }

  function createProject(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const name = String(data.get('name')).trim();
    const site = String(data.get('site')).trim();
    const budget = Number(data.get('budget'));
    if (!name || !site) return toast.error('A project needs a name and a site');
    if (budget <= 0) return toast.error('The budget must be above zero');
    setProjects([...projects, { id: Date.now(), name, site, budget }]);
    setCreating(false);
    toast.success('Project created');
  }

  return (
    <>
      <header className="flex items-center gap-2 bg-primary px-8 py-4 text-xl font-semibold text-white"><Sprout /> Groundwork</header>
      <main className="mx-auto max-w-5xl p-6">
        {current ? (
          <Tabs defaultValue="board">
            <Button variant="ghost" onClick={() => setOpenId(null)}><ArrowLeft size={16} /> All projects</Button>
            <h1 className="mt-2 text-2xl font-bold">{current.name}</h1>
            <p className="mb-4 text-zinc-600">{current.site} · {progress(tasksOf(current.id))}% complete</p>
            <TabsList>
              <TabsTrigger value="board">Board</TabsTrigger>
              <TabsTrigger value="budget">Budget</TabsTrigger>
            </TabsList>
            <TabsContent value="board">
              <Board projectId={current.id} tasks={tasksOf(current.id)} onSave={saveTask} onDelete={(task) => setTasks(tasks.filter(({ id }) => id !== task.id))} />
            </TabsContent>
            <TabsContent value="budget">
              <Budget project={current} expenses={expenses.filter((expense) => expense.projectId === current.id)} onAdd={(expense) => setExpenses([...expenses, expense])} />
            </TabsContent>
          </Tabs>
        ) : (
          <>
            <div className="mb-6 flex justify-between">
              <h1 className="text-2xl font-bold">Restoration projects</h1>
              <Button onClick={() => setCreating(true)}>Start a project</Button>
            </div>
            <div className="grid gap-4 md:grid-cols-3">
              {projects.map((project) => {
                const percent = progress(tasksOf(project.id));
                return (
                  <Card key={project.id} className="cursor-pointer space-y-2 hover:shadow-md" onClick={() => setOpenId(project.id)}>
                    <h2 className="font-semibold">{project.name}</h2>
                    <p className="text-sm text-zinc-500">{project.site} · {dollars(project.budget)}</p>
                    <div className="h-2 rounded bg-zinc-200"><div className="h-2 rounded bg-primary" style={{ width: `${percent}%` }} /></div>
                    <p className="text-sm">{tasksOf(project.id).length} tasks · {percent}% complete</p>
                  </Card>
                );
              })}
            </div>
          </>
        )}
      </main>
      {creating && (
        <Dialog title="New project" onClose={() => setCreating(false)}>
          <form onSubmit={createProject} className="grid gap-3 text-sm">
            <label>Project name <Input name="name" /></label>
            <label>Site <Input name="site" /></label>
            <label>Budget ($) <Input name="budget" type="number" step="any" /></label>
            <Button type="submit">Create</Button>
          </form>
        </Dialog>
      )}
      <Toaster />
    </>
  );
}
