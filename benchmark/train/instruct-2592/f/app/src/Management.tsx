import { useState } from "react"

type Case = { subject: string; reason: string; status: string }

function Cases({ id, title, initial, outcomes }: { id: string; title: string; initial: Case[]; outcomes: [string, string][] }) {
  const [cases, setCases] = useState(initial)
  return (
    <section id={id}>
      <h2>{title}</h2>
      <table>
        <thead><tr><th>Subject</th><th>Reason</th><th>Status</th><th>Actions</th></tr></thead>
        <tbody>
          {cases.map((c) => (
            <tr key={c.subject}>
              <td>{c.subject}</td><td>{c.reason}</td><td>{c.status}</td>
              <td>{c.status === "Open" && outcomes.map(([verb, status]) => <button key={verb} onClick={() => setCases(cases.map((x) => (x === c ? { ...c, status } : x)))}>{verb}</button>)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

export default function Management() {
  const [queue, setQueue] = useState([
    { type: "Post", text: "My first year of retirement", author: "Edith Crane", status: "Pending" },
    { type: "Post", text: "Laddering fixed deposits", author: "Walter Osei", status: "Pending" },
    { type: "Comment", text: "Very helpful, thank you", author: "June Park", status: "Pending" },
    { type: "Comment", text: "Message me for sure profits", author: "Rex Doyle", status: "Pending" },
  ])
  const [users, setUsers] = useState(["Edith Crane", "Walter Osei", "June Park", "Rex Doyle"].map((name) => ({ name, active: true })))
  const [posts, setPosts] = useState([
    { title: "Budgeting for travel", author: "June Park", status: "Published" },
    { title: "Miracle coin tips", author: "Rex Doyle", status: "Published" },
    { title: "Downsizing the house", author: "Edith Crane", status: "Published" },
  ])
  const [islands, setIslands] = useState([
    { name: "Savers Cove", about: "Everyday saving", members: 1240 },
    { name: "Garden Isle", about: "Plants and allotments", members: 860 },
  ])

  const audit = (at: number, status: string) => setQueue(queue.map((q, i) => (i === at ? { ...q, status } : q)))
  const takeDown = (title: string) => {
    if (confirm(`Take down "${title}"?`)) setPosts(posts.map((p) => (p.title ? { ...p, status: "Taken down" } : p)))
  }
  const editIsland = (at: number, field: "name" | "about") => {
    const text = prompt(field === "name" ? "Island name" : "Island description", islands[at][field])
    if (text === null) return
    if (!text.trim()) return alert("This cannot be empty.")
    setIslands(islands.map((x, i) => (i === at ? { ...x, [field]: text } : x)))
  }

  return (
    <>
      <section id="audit">
        <h2>Audit Management</h2>
        <table>
          <thead><tr><th>Type</th><th>Content</th><th>Author</th><th>Status</th><th>Actions</th></tr></thead>
          <tbody>
            {queue.map((q, i) => (
              <tr key={i}>
                <td>{q.type}</td><td>{q.text}</td><td>{q.author}</td><td>{q.status}</td>
                <td>{q.status === "Pending" && <><button onClick={() => audit(i, "Approved")}>Approve</button><button onClick={() => audit(i, "Rejected")}>Reject</button></>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section id="users">
        <h2>User Management</h2>
        <table>
          <thead><tr><th>User</th><th>Status</th><th>Actions</th></tr></thead>
          <tbody>
            {users.map((u) => (
              <tr key={u.name}>
                <td>{u.name}</td><td>{u.active ? "Active" : "Banned"}</td>
                <td><button onClick={() => setUsers(users.map((x) => (x === u ? { ...u, active: !u.active } : x)))}>{u.active ? "Ban" : "Unban"}</button></td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section id="posts">
        <h2>Post Management</h2>
        <table>
          <thead><tr><th>Post</th><th>Author</th><th>Status</th><th>Actions</th></tr></thead>
          <tbody>
            {posts.map((p) => (
              <tr key={p.title}>
                <td>{p.title}</td><td>{p.author}</td><td>{p.status}</td>
                <td>{p.status === "Published" && <button onClick={() => takeDown(p.title)}>Take down</button>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section id="islands">
        <h2>Island Management</h2>
        <table>
          <thead><tr><th>Island</th><th>Description</th><th>Members</th><th>Actions</th></tr></thead>
          <tbody>
            {islands.map((x, i) => (
              <tr key={i}>
                <td>{x.name}</td><td>{x.about}</td><td>{x.members}</td>
                <td><button onClick={() => editIsland(i, "name")}>Edit name</button><button onClick={() => editIsland(i, "about")}>Edit description</button></td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <Cases id="reports" title="Report Management" outcomes={[["Uphold", "Upheld"], ["Dismiss", "Dismissed"]]} initial={[
        { subject: "Post by Rex Doyle", reason: "Suspected scam", status: "Open" },
        { subject: "Comment by Walter Osei", reason: "Off topic", status: "Open" },
      ]} />
      <Cases id="appeals" title="Appeal Management" outcomes={[["Accept", "Accepted"], ["Deny", "Denied"]]} initial={[
        { subject: "Warning to June Park", reason: "Quote was misread", status: "Open" },
        { subject: "Muting of Edith Crane", reason: "Posted twice by accident", status: "Open" },
      ]} />
    </>
  )
}
