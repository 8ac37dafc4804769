import { useState } from 'react'
import { ADDRESSES, CREW, leg, useField } from './store'

function Window({ title, close, onSubmit, action, children }) {
  const [oops, setOops] = useState('')
  function submit(e) {
    e.preventDefault()
    const problem = onSubmit(Object.fromEntries(new FormData(e.target)))
    problem ? setOops(problem) : close()
  }
  return (
    <div className="veil">
      <form className="window" onSubmit={submit}>
        <h3>{title}</h3>
        {children}
        {oops && <p className="oops">{oops}</p>}
        {action && <button>{action}</button>}
        <button type="button" onClick={close}>Закрыть</button>
      </form>
    </div>
  )
}

export function NewJob({ close }) {
  const add = useField((s) => s.add)
  return (
    <Window title="Новая вылазка" action="Внести в журнал" close={close}
      onSubmit={(d) => (d.task.trim() && d.address && d.due ? void add(d) : 'Нужны задача, адрес и срок.')}>
      <label>Что нужно сделать<input name="task" /></label>
      <label>Адрес клиента
        <select name="address"><option value="">Выберите адрес</option>{Object.keys(ADDRESSES).map((a) => <option key={a}>{a}</option>)}</select>
      </label>
      <label>Срок<input name="due" type="date" /></label>
    </Window>
  )
}

export function Handover({ job, close }) {
  const { assign, transfer } = useField()
  const give = job.owner ? transfer : assign
  return (
    <Window title={`${job.owner ? 'Передать' : 'Назначить'} №${job.no}: ${job.task}`} action="По рукам" close={close}
      onSubmit={(d) => (d.person ? give(job.no, d.person) : 'Выберите сотрудника.')}>
      <label>Кто пойдёт на вылазку
        <select name="person"><option value="">Не выбран</option>{CREW.filter((p) => p !== job.owner).map((p) => <option key={p}>{p}</option>)}</select>
      </label>
    </Window>
  )
}

export function Trail({ job, close }) {
  const base = useField((s) => s.base)
  const { north, east, km } = leg(base, job.address)
  return (
    <Window title={`Навигация: ${job.address}`} close={close}>
      <p>По прямой {km.toFixed(1)} км, в пути около {Math.ceil((Math.abs(north) + Math.abs(east)) * 2)} мин.</p>
      <ol>
        <li>Старт: {base}</li>
        <li>Двигайтесь на {north > 0 ? 'север' : 'юг'} {Math.abs(north).toFixed(1)} км</li>
        <li>Поверните на {east > 0 ? 'восток' : 'запад'}, ещё {Math.abs(east).toFixed(1)} км</li>
        <li>Финиш: {job.address}</li>
      </ol>
    </Window>
  )
}
