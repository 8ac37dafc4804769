import * as DialogPrimitive from '@radix-ui/react-dialog';
import clsx from 'clsx';
import { X } from 'lucide-react';

const variants = {
  default: 'bg-green-700 text-white hover:bg-green-800',
  outline: 'border border-stone-300 bg-white hover:bg-stone-50',
  ghost: 'text-stone-600 hover:bg-stone-100',
};

export const field = 'w-full rounded-md border border-stone-300 bg-white px-3 py-2 text-sm outline-none focus:ring-2 focus:ring-green-600';
export const card = 'rounded-xl border border-stone-200 bg-white p-5 shadow-sm';

export function Button({ variant = 'default', className, ...props }) {
  return <button className={clsx('inline-flex h-9 items-center justify-center gap-2 whitespace-nowrap rounded-md px-3 text-sm font-medium disabled:opacity-50', variants[variant], className)} {...props} />;
}

export function Avatar({ name }) {
  const initials = name.split(' ').map((part) => part[0]).join('').slice(0, 2);
  return <span className="grid h-10 w-10 shrink-0 place-items-center rounded-full bg-lime-200 text-sm font-semibold text-green-900">{initials}</span>;
}

export function Dialog({ title, onClose, children }) {
  return (
    <DialogPrimitive.Root open onOpenChange={onClose}>
      <DialogPrimitive.Portal>
        <DialogPrimitive.Overlay className="fixed inset-0 bg-black/50" />
        <DialogPrimitive.Content aria-describedby={undefined} className="fixed left-1/2 top-1/2 w-[460px] -translate-x-1/2 -translate-y-1/2 space-y-4 rounded-lg bg-white p-6">
          <DialogPrimitive.Title className="text-lg font-semibold">{title}</DialogPrimitive.Title>
          {children}
          <DialogPrimitive.Close className="absolute right-4 top-0"><X size={16} /><span className="sr-only">Close</span></DialogPrimitive.Close>
        </DialogPrimitive.Content>
      </DialogPrimitive.Portal>
    </DialogPrimitive.Root>
  );
}
