import * as D from '@radix-ui/react-dialog';

export function CardDialog({ title, blurb, children }) {
  return (
    <D.Root>
      <D.Trigger className="block w-full rounded-md bg-brand p-5 text-left text-white">
        <span className="block text-lg font-semibold">{title}</span>
        <span className="text-sm">{blurb}</span>
      </D.Trigger>
      <D.Portal>
        <D.Overlay className="fixed inset-0 bg-black/60" />
        <D.Content className="fixed left-1/2 top-1/2 grid w-11/12 max-w-md -translate-x-1/2 -translate-y-1/2 gap-3 rounded-md bg-white p-6 text-brand">
          <D.Title className="text-lg font-semibold">{title}</D.Title>
          <D.Description className="text-sm">{blurb}</D.Description>
          {children}
          <D.Close className="absolute right-4 top-4 text-sm underline">Close</D.Close>
        </D.Content>
      </D.Portal>
    </D.Root>
  );
}
