import { Dispatch, FormEvent, useState } from 'react'
import toast from 'react-hot-toast'
import { FiCheck, FiMoreHorizontal } from 'react-icons/fi'
import { Action, Habit, daysAgo, streak } from './habits'

interface Props {
  habit: Habit
  dispatch: Dispatch<Action>
  acceptName: (name: string, id?: number) => boolean
}

export default function HabitRow({ habit, dispatch, acceptName }: Props) {
  const [menu, setMenu] = useState(false)
  const [draft, setDraft] = useState<string | null>(null)
  const { id } = habit
  const done = habit.done.includes(daysAgo(0))

  function rename(e: FormEvent) {
    e.preventDefault()
    const name = draft!.trim()
    if (!acceptName(name, id)) return
    dispatch({ type: 'rename', id, name })
    setDraft(null)
  }

  function archive() {
    dispatch({ type: 'archive', id })
    toast('Moved to the archive')
  }

  return (
    <li className="habit">
      <button className={done ? 'ring on' : 'ring'} onClick={() => dispatch({ type: 'toggle', id, day: daysAgo(0) })}>{done && <FiCheck />}</button>
      {draft === null ? (
        <div className="name">{habit.name}<small>{habit.area}</small></div>
      ) : (
        <form className="rename" onSubmit={rename}>
          <input autoFocus value={draft} onChange={(e) => setDraft(e.target.value)} />
          <button className="solid">Save</button>
          <button type="button" onClick={() => setDraft(null)}>Cancel</button>
        </form>
      )}
      <span className="streak">🔥 {streak(habit)} day streak</span>
      <button className="more" onClick={() => setMenu(true)}><FiMoreHorizontal /></button>
      {menu && (
        <>
          <div className="backdrop" onClick={() => setMenu(false)} />
          <div className="menu" onClick={() => setMenu(false)}>
            <div onClick={() => setDraft(habit.name)}>Rename</div>
            <div onClick={archive}>Archive</div>
          </div>
        </>
      )}
    </li>
  )
}
