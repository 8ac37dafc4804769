import { useState } from 'react'

export function Maker() {
  const [options, setOptions] = useState({ size: 16, digits: true, symbols: true })
  const [result, setResult] = useState('')

  function make() {
    const pool = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ' + (options.digits ? '23456789' : '') + (options.symbols ? '!@#$%&*' : '')
    let next = ''
    for (let i = 0; i < options.length; i++) next += pool[Math.floor(Math.random() * pool.length)]
    setResult(next)
  }

  return (
    <div>
      <h2>Make a strong password</h2>
      <label>Length<input type="number" min="8" max="64" value={options.size} onChange={(e) => setOptions({ ...options, size: e.target.value })} /></label>
      {['digits', 'symbols'].map((k) => (
        <label key={k}><input type="checkbox" checked={options[k]} onChange={() => setOptions({ ...options, [k]: !options[k] })} /> Include {k}</label>
      ))}
      <button onClick={make}>Make one</button>
      <output>{result || 'Your new password appears here'}</output>
    </div>
  )
}

export function Strength() {
  const [text, setText] = useState('')
  const [rating, setRating] = useState('')

  function rate() {
    const points = [/.{12,}/, /[A-Z]/, /\d/, /\W/].map((rule) => rule.test(text)).length
    setRating(points >= 4 ? 'Strong' : points >= 2 ? 'Fair' : 'Weak')
  }

  return (
    <div>
      <h2>How safe is it?</h2>
      <label>Password to test<input value={text} onChange={(e) => setText(e.target.value)} /></label>
      <button onClick={rate}>Test it</button>
      {rating && <output>Rating: {rating}</output>}
    </div>
  )
}
