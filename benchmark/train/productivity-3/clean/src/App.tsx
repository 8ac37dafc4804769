import { Dispatch, FormEvent, useState } from 'react'
import { format, parseISO } from 'date-fns'
import toast, { Toaster } from 'react-hot-toast'
import { FiArchive, FiBarChart2, FiCheck, FiPlus, FiSun } from 'react-icons/fi'
import HabitRow from './HabitRow'
import { AREAS, Action, Habit, daysAgo, lastWeek, useHabits } from './habits'

interface ViewProps {
  habits: Habit[]
  dispatch: Dispatch<Action>
}

function Today({ habits, dispatch }: ViewProps) {
  const [name, setName] = useState('')
  const [area, setArea] = useState(AREAS[0])
  const [filter, setFilter] = useState('All')
  const active = habits.filter((h) => !h.archived)
  const shown = active.filter((h) => filter === 'All' || h.area === filter)
  const finished = active.filter((h) => h.done.includes(daysAgo(0))).length

  function acceptName(value: string, id?: number) {
    if (!value) {
      toast.error('Give your habit a name')
      return false
    }
    if (habits.some((h) => h.id !== id && h.name.toLowerCase() === value.toLowerCase())) {
      toast.error('You already have that habit')
      return false
    }
    return true
  }

  function add(e: FormEvent) {
    e.preventDefault()
    if (!acceptName(name.trim())) return
    dispatch({ type: 'add', name: name.trim(), area })
    setName('')
    setFilter('All')
  }

  return (
    <>
      <h1>{format(new Date(), 'EEEE, d MMMM')}</h1>
      <p className="lead">{finished} of {active.length} done today</p>
      <div className="meter"><div style={{ width: `${active.length ? (finished / active.length) * 100 : 0}%` }} /></div>
      <form className="new" onSubmit={add}>
        <input placeholder="Start a new habit…" value={name} onChange={(e) => setName(e.target.value)} />
        <select value={area} onChange={(e) => setArea(e.target.value)}>{AREAS.map((a) => <option key={a}>{a}</option>)}</select>
        <button className="solid"><FiPlus /></button>
      </form>
      <div className="pills">
        {['All', ...AREAS].map((a) => <button key={a} className={a === filter ? 'on' : ''} onClick={() => setFilter(a)}>{a}</button>)}
      </div>
      <ul>{shown.map((h) => <HabitRow key={h.id} habit={h} dispatch={dispatch} acceptName={acceptName} />)}</ul>
      {!shown.length && <p className="lead">No habits here yet.</p>}
    </>
  )
}

function Progress({ habits, dispatch }: ViewProps) {
  const days = lastWeek()
  const rows = habits.filter((h) => !h.archived)
  const count = (h: Habit) => days.filter((d) => h.done.includes(d)).length
  const total = rows.reduce((sum, h) => sum + count(h), 0)
  const possible = rows.length * days.length

  return (
    <>
      <h1>Last seven days</h1>
      <p className="lead">Forgot to tick something? Tap its square.</p>
      <div className="tiles">
        <div><b>{total}</b> Check-ins</div>
        <div><b>{possible ? Math.round((total / possible) * 100) : 0}%</b> Completion rate</div>
      </div>
      <table>
        <thead><tr><th>Habit</th>{days.map((d) => <th key={d}>{format(parseISO(d), 'EEE d')}</th>)}<th>Done</th></tr></thead>
        <tbody>
          {rows.map((h) => (
            <tr key={h.id}>
              <td>{h.name}</td>
              {days.map((day) => (
                <td key={day}>
                  <button className={h.done.includes(day) ? 'square on' : 'square'} onClick={() => dispatch({ type: 'toggle', id: h.id, day })}>{h.done.includes(day) && <FiCheck />}</button>
                </td>
              ))}
              <td>{count(h)} of 7</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}

function Archive({ habits, dispatch }: ViewProps) {
  const archived = habits.filter((h) => h.archived)

  function restore(habit: Habit) {
    dispatch({ type: 'restore', id: habit.id })
    toast.success('Back on your list')
  }

  function remove(habit: Habit) {
    if (window.confirm(`Delete "${habit.name}" and its history?`)) dispatch({ type: 'delete', id: habit.id })
  }

  return (
    <>
      <h1>Archive</h1>
      <p className="lead">{archived.length ? 'Habits you have set aside.' : 'Nothing is archived.'}</p>
      <ul>
        {archived.map((h) => (
          <li key={h.id} className="habit">
            <div className="name">{h.name}<small>{h.area} · {h.done.length} check-ins</small></div>
            <button onClick={() => restore(h)}>Restore</button>
            <button className="danger" onClick={() => remove(h)}>Delete</button>
          </li>
        ))}
      </ul>
    </>
  )
}

const VIEWS = [
  { label: 'Today', Icon: FiSun, View: Today },
  { label: 'Progress', Icon: FiBarChart2, View: Progress },
  { label: 'Archive', Icon: FiArchive, View: Archive },
]

export default function App() {
  const [habits, dispatch] = useHabits()
  const [current, setCurrent] = useState(0)
  const { View } = VIEWS[current]

  return (
    <div className="app">
      <aside>
        <div className="logo">🌱 Sprig</div>
        {VIEWS.map(({ label, Icon }, i) => (
          <div key={label} className={i === current ? 'link on' : 'link'} onClick={() => setCurrent(i)}><Icon /> {label}</div>
        ))}
      </aside>
      <main><View habits={habits} dispatch={dispatch} /></main>
      <Toaster position="bottom-right" />
    </div>
  )
}
