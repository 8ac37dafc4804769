import * as DialogPrimitive from '@radix-ui/react-dialog';
import * as SelectPrimitive from '@radix-ui/react-select';
import * as TabsPrimitive from '@radix-ui/react-tabs';
import clsx from 'clsx';
import { Check, ChevronDown, X } from 'lucide-react';
import { twMerge } from 'tailwind-merge';

export const cn = (...inputs) => twMerge(clsx(inputs));

const variants = {
  default: 'bg-primary text-white hover:opacity-90',
  outline: 'border bg-white hover:bg-slate-50',
  ghost: 'px-2 hover:bg-slate-100',
};
export const Button = ({ variant = 'default', className, ...props }) => (
  <button className={cn('inline-flex h-9 items-center justify-center gap-2 rounded-md px-4 text-sm font-medium disabled:opacity-50', variants[variant], className)} {...props} />
);
export const Input = ({ className, ...props }) => <input className={cn('h-9 w-full rounded-md border bg-white px-3 text-sm', className)} {...props} />;
export const Card = ({ className, ...props }) => <div className={cn('rounded-xl border bg-white p-5 shadow-sm', className)} {...props} />;
export const Field = ({ label, children }) => <label className="grid gap-1.5 text-sm font-medium">{label}{children}</label>;

export const Tabs = TabsPrimitive.Root;
export const TabsContent = TabsPrimitive.Content;
export const TabsList = (props) => <TabsPrimitive.List className="mb-5 inline-flex rounded-lg bg-slate-200/70 p-1" {...props} />;
export const TabsTrigger = (props) => (
  <TabsPrimitive.Trigger className="rounded-md px-4 py-1.5 text-sm font-medium data-[state=active]:bg-white data-[state=active]:shadow" {...props} />
);

export function Select({ options, className, placeholder, ...props }) {
  return (
    <SelectPrimitive.Root {...props}>
      <SelectPrimitive.Trigger className={cn('flex h-9 w-full items-center justify-between rounded-md border bg-white px-3 text-sm font-normal', className)}>
        <SelectPrimitive.Value placeholder={placeholder} />
        <ChevronDown size={16} />
      </SelectPrimitive.Trigger>
      <SelectPrimitive.Portal>
        <SelectPrimitive.Content position="popper" className="z-50 min-w-44 rounded-md border bg-white p-1 shadow-md">
          <SelectPrimitive.Viewport>
            {options.map((option) => (
              <SelectPrimitive.Item key={option} value={option} className="flex cursor-default items-center justify-between rounded px-2 py-1.5 text-sm outline-none focus:bg-slate-100">
                <SelectPrimitive.ItemText>{option}</SelectPrimitive.ItemText>
                <SelectPrimitive.ItemIndicator><Check size={14} /></SelectPrimitive.ItemIndicator>
              </SelectPrimitive.Item>
            ))}
          </SelectPrimitive.Viewport>
        </SelectPrimitive.Content>
      </SelectPrimitive.Portal>
    </SelectPrimitive.Root>
  );
}

export function Dialog({ title, onClose, children }) {
  return (
    <DialogPrimitive.Root open onOpenChange={onClose}>
      <DialogPrimitive.Portal>
        <DialogPrimitive.Overlay className="fixed inset-0 z-40 bg-black/50" />
        <DialogPrimitive.Content className="fixed left-1/2 top-1/2 z-40 w-full max-w-md -translate-x-1/2 -translate-y-1/2 rounded-lg bg-white p-6 shadow-lg">
          <DialogPrimitive.Title className="mb-4 text-lg font-semibold">{title}</DialogPrimitive.Title>
          {children}
          <DialogPrimitive.Close className="absolute right-4 top-4"><X size={16} /><span className="sr-only">Close</span></DialogPrimitive.Close>
        </DialogPrimitive.Content>
      </DialogPrimitive.Portal>
    </DialogPrimitive.Root>
  );
}
