import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { HashRouter, Link, Route, Routes } from 'react-router-dom'
import { Handover, NewJob, Trail } from './dialogs'
import { BASES, CREW, leg, useField } from './store'
import './app.css'

const day = (iso) => iso.split('-').reverse().join('.')

function Camp() {
  return (
    <>
      <h1>Каждая заявка — маленькая вылазка</h1>
      <div className="tiles">
        <Link to="/all"><h2>Журнал вылазок</h2>Все заявки: создать и назначить</Link>
        <Link to="/mine"><h2>Мой рюкзак</h2>Принять, передать, выехать к клиенту</Link>
        <Link to="/radio"><h2>Рация</h2>Новые заявки и напоминания</Link>
      </div>
    </>
  )
}

function Jobs({ mine }) {
  const { jobs, me, base, take } = useField()
  const [modal, setModal] = useState(null)
  const close = () => setModal(null)
  const list = jobs.filter((j) => !mine || j.owner === me)
  return (
    <>
      <h1>{mine ? 'Мой рюкзак' : 'Журнал вылазок'}</h1>
      {!mine && <button onClick={() => setModal(<NewJob close={close} />)}>Затеять вылазку</button>}
      {!list.length && <p>Рюкзак пуст: заявок на вас нет.</p>}
      <ul>
        {list.map((j) => (
          <li key={j.no}>
            <b>№{j.no} {j.task}</b>
            <p>{j.address} · {leg(base, j.address).km.toFixed(1)} км от вас · срок {day(j.due)}</p>
            <p>{j.owner ? `${j.taken ? 'Принята' : 'Ждёт принятия'} · ответственный: ${j.owner}` : 'Не назначена'}</p>
            {j.owner === me && !j.taken && <button onClick={() => take(j.no)}>Беру!</button>}
            <button onClick={() => setModal(<Handover job={j} close={close} />)}>{j.owner ? 'Передать эстафету' : 'Доверить следопыту'}</button>
            <button onClick={() => setModal(<Trail job={j} close={close} />)}>В путь</button>
          </li>
        ))}
      </ul>
      {modal}
    </>
  )
}

function Radio() {
  const { jobs, pings, me } = useField()
  const own = jobs.filter((j) => j.owner === me)
  return (
    <>
      <h1>Рация</h1>
      <h2>В эфире для всего отряда</h2>
      <ul id="air">{pings.map((p, i) => <li key={i}><b>Кому: {p.to}.</b> {p.text}</li>)}</ul>
      <h2>Мои узелки на память</h2>
      <ul id="knots">{own.map((j) => <li key={j.no}>Напоминание: №{j.no} {j.task}, срок {day(j.due)}</li>)}</ul>
      {!own.length && <p>Напоминаний нет.</p>}
    </>
  )
}

function Shell() {
  const { me, base } = useField()
  return (
    <HashRouter>
      <header>
        <Link to="/">Следопыт · в лагерь</Link>
        <label>На смене <select id="me" value={me} onChange={(e) => useField.setState({ me: e.target.value })}>{CREW.map((p) => <option key={p}>{p}</option>)}</select></label>
        <label>Я сейчас здесь <select id="base" value={base} onChange={(e) => useField.setState({ base: e.target.value })}>{Object.keys(BASES).map((b) => <option key={b}>{b}</option>)}</select></label>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Camp />} />
          <Route path="/all" element={<Jobs key="all" />} />
          <Route path="/mine" element={<Jobs key="mine" mine />} />
          <Route path="/radio" element={<Radio />} />
        </Routes>
      </main>
    </HashRouter>
  )
}

createRoot(document.getElementById('root')).render(<Shell />)
