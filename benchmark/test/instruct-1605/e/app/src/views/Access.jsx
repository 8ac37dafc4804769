import { useState } from 'react';
import * as Tabs from '@radix-ui/react-tabs';
import { QRCodeSVG } from 'qrcode.react';
import { Button, Card, Field } from '../ui';

const HOUSE = { name: 'Dr. Imani Cole', email: 'cole@scrubreel.example', password: 'scalpel10' };
const roster = () => JSON.parse(localStorage.getItem('sr_roster')) || [HOUSE];
const enlist = (member) => localStorage.setItem('sr_roster', JSON.stringify([...roster(), member]));

export default function Access({ onEnter }) {
  const [error, setError] = useState('');

  function login(e) {
    e.preventDefault();
    const { email, password } = e.target.elements;
    const member = roster().find((m) => m.email === email.value.trim() && m.password === password.value);
    member ? onEnter(member) : setError('Credentials not recognised.');
  }

  function register(e) {
    e.preventDefault();
    const { surgeon, email, password } = e.target.elements;
    const member = { name: surgeon.value.trim(), email: email.value.trim(), password: password.value };
    if (!member.name || !/^\S+@\S+\.\S+$/.test(member.email) || member.password.length < 6) return setError('Give a name, a valid email and a password of 6+ characters.');
    if (roster().some((m) => m.email === member.email)) return setError('That email is already credentialed.');
    enlist(member);
    onEnter(member);
  }

  function registerBadge() {
    const n = 1000 + roster().length;
    const member = { name: `Fellow ${n}`, email: `badge-${n}`, badge: true };
    enlist(member);
    onEnter(member);
  }

  return (
    <Card className="mx-auto max-w-md">
      <Tabs.Root defaultValue="Log in" onValueChange={() => setError('')}>
        <Tabs.List className="mb-4 grid grid-cols-3">
          {['Log in', 'Register', 'QR badge'].map((t) => <Tabs.Trigger key={t} value={t} className="rounded-md p-2 data-[state=active]:bg-accent">{t}</Tabs.Trigger>)}
        </Tabs.List>
        <Tabs.Content value="Log in">
          <form onSubmit={login} className="space-y-3">
            <Field label="Email" name="email" defaultValue={HOUSE.email} />
            <Field label="Password" name="password" type="password" defaultValue={HOUSE.password} />
            <Button>Scrub in</Button>
          </form>
        </Tabs.Content>
        <Tabs.Content value="Register">
          <form onSubmit={register} className="space-y-3">
            <Field label="Surgeon name" name="surgeon" />
            <Field label="Email" name="email" />
            <Field label="Password" name="password" type="password" />
            <Button>Get credentialed</Button>
          </form>
        </Tabs.Content>
        <Tabs.Content value="QR badge" className="space-y-3 text-center">
          <QRCodeSVG value="scrubreel:badge:7f31c2" size={170} includeMargin className="mx-auto" />
          <Button onClick={() => onEnter(roster().findLast((m) => m.badge) || HOUSE)}>Simulate scan: log in</Button>
          <Button onClick={registerBadge}>Simulate scan: register</Button>
        </Tabs.Content>
      </Tabs.Root>
      {error && <p className="text-yellow-200">{error}</p>}
    </Card>
  );
}
