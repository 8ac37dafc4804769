import { useState } from 'react'

const DRIVERS: Record<string, { port: number; rows: string[] }> = {
  mysql: { port: 3306, rows: ['Watering can, Tools, 18', 'Glazed bowl, Pots, 25'] },
  postgresql: { port: 5432, rows: ['Runner bean, Seeds, 90', 'Hand fork, Tools, 12'] },
}

export default function Database() {
  const [engine, setEngine] = useState('MySQL')
  const [database, setDatabase] = useState('seedhouse_stock')
  const [status, setStatus] = useState('Not connected')
  const [rows, setRows] = useState<string[]>([])

  function connect() {
    setStatus('Connecting...')
    setTimeout(() => setStatus(`Connected to ${database} on port ${DRIVERS[engine].port}`), 600)
  }

  return (
    <div className="max-w-md">
      <h2>Connect to a database</h2>
      <label>Database type<select value={engine} onChange={e => setEngine(e.target.value)}><option>MySQL</option><option>PostgreSQL</option></select></label>
      <label>Database name<input value={database} onChange={e => setDatabase(e.target.value)} /></label>
      <button className="btn" disabled={!database.trim()} onClick={connect}>Connect</button>
      <button className="btn" disabled={!status.startsWith('Connected')} onClick={() => setRows(DRIVERS[engine].rows)}>Retrieve data</button>
      <p className="my-3">Status: {status}</p>
      {rows.length ? <ul>{rows.map(r => <li key={r}>{r}</li>)}</ul> : <p>No data retrieved yet.</p>}
    </div>
  )
}
