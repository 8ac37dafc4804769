import * as S from '@radix-ui/react-select';

export const SPECIALTIES = ['General', 'Cardiothoracic', 'Ortho', 'Neuro'];

export function Button({ className = '', ...rest }) {
  return <button className={`rounded-md border border-white bg-accent px-4 py-2 text-sm text-white ${className}`} {...rest} />;
}

export function Card({ className = '', ...rest }) {
  return <div className={`card space-y-3 rounded-lg bg-card p-5 text-white ${className}`} {...rest} />;
}

export function Field({ label, ...rest }) {
  return <label className="block text-sm">{label}<input className="mt-1 w-full rounded-md bg-white p-2 text-black" {...rest} /></label>;
}

export function SpecialtySelect(props) {
  return (
    <S.Root {...props}>
      <S.Trigger className="flex w-full justify-between rounded-md bg-white p-2 text-sm text-black"><S.Value placeholder="Specialty *" /><S.Icon /></S.Trigger>
      <S.Portal>
        <S.Content position="popper" className="z-50 w-48 rounded-md bg-white p-1 shadow-md">
          <S.Viewport>
            {SPECIALTIES.map((s) => <S.Item key={s} value={s} className="p-2 text-sm outline-none data-[highlighted]:bg-background"><S.ItemText>{s}</S.ItemText></S.Item>)}
          </S.Viewport>
        </S.Content>
      </S.Portal>
    </S.Root>
  );
}
