import { useState } from 'react';

const QR_CELLS = Array.from({ length: 289 }, (_, n) => (n * n * 7 + (n >> 2) * 5) % 11 < 5);

const Account = ({ members, onRegister, onLogin }) => {
    const [mode, setMode] = useState('login');
    const [username, setUsername] = useState('');
    const [password, setPassword] = useState('');
    const [scanned, setScanned] = useState(false);

    const handleSubmit = event => {
        event.preventDefault();
        const name = username.trim();
        if (!name || !password) return alert('Please enter a username and a password.');
        const member = members.find(m => m.name === name);
        if (mode === 'register') {
            if (member) return alert('That username is taken.');
            onRegister({ name, password });
        } else if (!member || member.password !== password) {
            return alert('Incorrect username or password.');
        }
        onLogin(name);
    };

    return (
        <div className="account">
            <form onSubmit={handleSubmit}>
                <h2>{mode === 'login' ? 'Log in' : 'Register'}</h2>
                <input placeholder="Username" value={username} onChange={e => setUsername(e.target.value)} />
                <input placeholder="Password" type="password" value={password} onChange={e => setPassword(e.target.value)} />
                <button className="solid" type="submit">{mode === 'login' ? 'Log in' : 'Register'}</button>
                <button type="button" onClick={() => setMode(mode === 'login' ? 'register' : 'login')}>
                    {mode === 'login' ? 'No account? Register' : 'Have an account? Log in'}
                </button>
                <small>Demo account: dr.lane / suture1</small>
            </form>
            <div className="qr-side">
                <h2>Log in or register by QR code</h2>
                <div className="qr">{QR_CELLS.map((dark, n) => <i key={n} className={dark ? 'dark' : ''} />)}</div>
                <p>{scanned ? 'Scanned. Waiting for confirmation…' : 'Scan the code with your phone.'}</p>
                <button onClick={() => setScanned(true)}>Simulate scan</button>
            </div>
        </div>
    );
};

export default Account;
