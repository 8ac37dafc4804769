import type { ComponentProps, ReactNode } from 'react';
import * as DialogPrimitive from '@radix-ui/react-dialog';
import * as SelectPrimitive from '@radix-ui/react-select';
import * as TabsPrimitive from '@radix-ui/react-tabs';
import { Check, ChevronDown, X } from 'lucide-react';
import { cn } from '../lib/utils';

const variants = {
  default: 'bg-primary text-white hover:bg-primary/90',
  outline: 'border bg-white hover:bg-zinc-100',
  ghost: 'px-2 hover:bg-zinc-100',
};

export function Button({ variant = 'default', className, ...props }: ComponentProps<'button'> & { variant?: keyof typeof variants }) {
  return <button className={cn('inline-flex h-9 items-center justify-center gap-2 rounded-md px-4 text-sm font-medium disabled:opacity-50', variants[variant], className)} {...props} />;
}

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input className={cn('h-9 w-full rounded-md border bg-white px-3 text-sm shadow-sm', className)} {...props} />;
}

export function Card({ className, ...props }: ComponentProps<'div'>) {
  return <div className={cn('rounded-xl border bg-white p-5 shadow-sm', className)} {...props} />;
}

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  return (
    <DialogPrimitive.Root open onOpenChange={onClose}>
      <DialogPrimitive.Portal>
        <DialogPrimitive.Overlay className="fixed inset-0 bg-black/60" />
        <DialogPrimitive.Content aria-describedby={undefined} className="fixed left-1/2 top-1/2 grid w-full max-w-md -translate-x-1/2 -translate-y-1/2 gap-4 rounded-lg bg-white p-6 shadow-lg">
          <DialogPrimitive.Title className="text-lg font-semibold">{title}</DialogPrimitive.Title>
          {children}
          <DialogPrimitive.Close className="absolute right-4 top-4 opacity-70"><X size={16} /><span className="sr-only">Close</span></DialogPrimitive.Close>
        </DialogPrimitive.Content>
      </DialogPrimitive.Portal>
    </DialogPrimitive.Root>
  );
}

export function Select({ value, options, onChange, className }: { value: string; options: string[]; onChange: (value: string) => void; className?: string }) {
  return (
    <SelectPrimitive.Root value={value} onValueChange={onChange}>
      <SelectPrimitive.Trigger className={cn('flex h-9 w-full items-center justify-between rounded-md border bg-white px-3 text-sm shadow-sm', className)}>
        <SelectPrimitive.Value /> <ChevronDown size={16} className="opacity-50" />
      </SelectPrimitive.Trigger>
      <SelectPrimitive.Portal>
        <SelectPrimitive.Content position="popper" className="z-50 min-w-[var(--radix-select-trigger-width)] rounded-md border bg-white p-1 shadow-md">
          <SelectPrimitive.Viewport>
            {options.map((option) => (
              <SelectPrimitive.Item key={option} value={option} className="flex cursor-default items-center justify-between rounded px-2 py-1.5 text-sm outline-none focus:bg-zinc-100">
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

export const Tabs = TabsPrimitive.Root;
export const TabsContent = TabsPrimitive.Content;

export function TabsList({ children }: { children: ReactNode }) {
  return <TabsPrimitive.List className="inline-flex rounded-lg border bg-white p-1">{children}</TabsPrimitive.List>;
}

export function TabsTrigger(props: ComponentProps<typeof TabsPrimitive.Trigger>) {
  return <TabsPrimitive.Trigger className="inline-flex items-center gap-2 rounded-md px-4 py-1.5 text-sm font-medium data-[state=active]:bg-primary data-[state=active]:text-white" {...props} />;
}
