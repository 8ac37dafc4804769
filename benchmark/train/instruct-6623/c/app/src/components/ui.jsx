import * as Dialog from "@radix-ui/react-dialog"
import clsx from "clsx"

export const Button = ({ variant, className, ...props }) => (
  <button
    className={clsx("inline-flex items-center justify-center gap-2 rounded-full px-4 py-2 text-sm font-medium shadow-sm transition hover:opacity-90 disabled:opacity-40",
      variant === "outline" ? "border border-primary text-primary" : "bg-primary text-white", className)}
    {...props}
  />
)

export const Input = (props) => <input className="mt-1 h-10 w-full rounded-lg border border-primary/50 bg-white px-3" {...props} />

export const Drawer = ({ title, description, children, ...props }) => (
  <Dialog.Root {...props}>
    <Dialog.Portal>
      <Dialog.Overlay className="fixed inset-0 bg-black/40" />
      <Dialog.Content className="fixed inset-x-0 bottom-0 mx-auto max-w-2xl rounded-t-3xl bg-card p-8 shadow-2xl">
        <Dialog.Title className="font-serif text-2xl">{title}</Dialog.Title>
        <Dialog.Description className="mb-4 text-sm">{description}</Dialog.Description>
        {children}
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog.Root>
)
