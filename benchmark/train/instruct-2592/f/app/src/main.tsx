import { FormEvent, useState } from "react"
import { createRoot } from "react-dom/client"
import { DiscoveryConfiguration, RecommendationConfiguration, SearchConfiguration } from "./Configuration"
import Management from "./Management"
import "./base.css"

function Backend() {
  const [inside, setInside] = useState(false)
  const [account, setAccount] = useState("")
  const [password, setPassword] = useState("")
  const logIn = (ev: FormEvent) => {
    ev.preventDefault()
    if (account === "operator" && password === "silver123") setInside(true)
    else alert("Incorrect account or password.")
    setPassword("")
  }
  return (
    <>
      <header className="flex items-center justify-between bg-indian p-4 text-white">
        <h1 className="text-xl font-bold">Silver Wealth Backend Management System</h1>
        {inside && <span>Logged in: {account} <button className="underline" onClick={() => setInside(false)}>Log out</button></span>}
      </header>
      <form onSubmit={logIn} hidden={inside} className="p-6">
        <input placeholder="Account" value={account} onChange={(ev) => setAccount(ev.target.value)} />
        <input placeholder="Password" type="password" value={password} onChange={(ev) => setPassword(ev.target.value)} />
        <button>Log in</button>
        <p className="text-sm">Test account: operator / silver123</p>
      </form>
      {inside && (
        <main className="max-w-5xl p-6">
          <SearchConfiguration />
          <DiscoveryConfiguration />
          <RecommendationConfiguration />
          <Management />
        </main>
      )}
    </>
  )
}

createRoot(document.getElementById("root")!).render(<Backend />)
