import { useState } from 'react'

export default function Login({ onLogin }) {
  const [failed, setFailed] = useState(false)
  function submit(e) {
    e.preventDefault()
    const f = new FormData(e.target)
    if (f.get('username').trim() === 'admin' && f.get('password') === 'dir2026') onLogin('admin')
    else setFailed(true)
  }
  return (
    <form onSubmit={submit} className="w-80 mx-auto mt-24 bg-white border-2 border-crimson p-6 space-y-3">
      <h1 className="text-xl font-bold text-crimson">登录网址目录</h1>
      <input name="username" placeholder="用户名" className="field" />
      <input name="password" type="password" placeholder="密码" className="field" />
      {failed && <p className="text-crimson">用户名或密码错误</p>}
      <button className="btn">登录</button>
      <p className="text-sm text-gray-500">演示账号：admin / dir2026</p>
    </form>
  )
}
