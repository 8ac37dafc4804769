import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import Places from './Places'
import Translator from './Translator'
import './index.css'

function SignIn({ onDone }) {
  const [name, setName] = useState('')
  const [pass, setPass] = useState('')
  const [problem, setProblem] = useState('')
  function submit(e) {
    e.preventDefault()
    if (name.trim() === 'rowan' && pass === 'compass7') onDone('rowan')
    else setProblem('That account name and passcode do not match.')
  }
  return (
    <form className="sheet" onSubmit={submit}>
      <h2>Sign in</h2>
      <label>Account name <input name="account" value={name} onChange={e => setName(e.target.value)} /></label>
      <label>Passcode <input type="password" value={pass} onChange={e => setPass(e.target.value)} /></label>
      {problem && <p className="problem">{problem}</p>}
      <button>Sign in</button>
      <p>Try rowan / compass7</p>
    </form>
  )
}

function PinPocket() {
  const [who, setWho] = useState(localStorage.pinpocketUser || '')
  const [screen, setScreen] = useState('places')
  function remember(name) {
    localStorage.pinpocketUser = name
    setWho(name)
  }
  return (
    <>
      <header>
        <h1>PinPocket</h1>
        {who && <>
          <button onClick={() => setScreen('places')}>Spots and pins</button>
          <button onClick={() => setScreen('translate')}>Coordinate translator</button>
          <span>Signed in as {who}</span>
          <button onClick={() => remember('')}>Sign out</button>
        </>}
      </header>
      {!who ? <SignIn onDone={remember} /> : screen === 'places' ? <Places /> : <Translator />}
    </>
  )
}

createRoot(document.getElementById('root')).render(<PinPocket />)
