import { useState } from 'react'

export default function SignIn({ onEnter }) {
  const [name, setName] = useState('')
  const [secret, setSecret] = useState('')

  function submit(e) {
    e.preventDefault()
    if (name.trim().toLowerCase() === 'marta' && secret === 'sunny123') onEnter('Marta')
    else alert('Wrong username or password.')
  }

  return (
    <form onSubmit={submit} className="card mx-auto mt-24 max-w-sm space-y-4 p-8">
      <h1 className="text-3xl font-extrabold">Sunpost</h1>
      <p>Answer your texts and pass them on.</p>
      <input className="field" placeholder="Username" value={name} onChange={(e) => setName(e.target.value)} />
      <input className="field" type="password" placeholder="Password" value={secret} onChange={(e) => setSecret(e.target.value)} />
      <button className="btn">Sign in</button>
      <p className="text-sm">Demo account: marta / sunny123</p>
    </form>
  )
}
