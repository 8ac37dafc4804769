import * as React from "react";
import * as D from "@radix-ui/react-dialog";
import * as S from "@radix-ui/react-select";
import { cva, type VariantProps } from "class-variance-authority";
import { Check, ChevronDown, X } from "lucide-react";
import { cn } from "@/lib/utils";

const button = cva("inline-flex h-10 items-center justify-center gap-2 rounded-md px-4 text-sm font-medium disabled:opacity-50 [&_svg]:size-4", {
  variants: { variant: { default: "bg-primary text-white hover:bg-primary/90", outline: "border bg-white hover:bg-slate-50", icon: "h-8 w-8 px-0 text-slate-500 hover:bg-slate-100" } },
  defaultVariants: { variant: "default" },
});
export const Button = React.forwardRef<HTMLButtonElement, React.ComponentProps<"button"> & VariantProps<typeof button>>(
  ({ className, variant, ...props }, ref) => <button ref={ref} className={cn(button({ variant }), className)} {...props} />,
);
export const Input = ({ className, ...props }: React.ComponentProps<"input">) => <input className={cn("h-10 w-full rounded-md border bg-white px-3 text-sm", className)} {...props} />;
export const Card = ({ className, ...props }: React.ComponentProps<"div">) => <div className={cn("rounded-xl border bg-white p-5 shadow-sm", className)} {...props} />;
export const Badge = ({ className, ...props }: React.ComponentProps<"span">) => <span className={cn("rounded-full bg-primary/10 px-2.5 py-0.5 text-xs font-semibold text-primary", className)} {...props} />;

export function Field({ label, error, children }: { label: string; error?: string; children: React.ReactNode }) {
  return <div className="space-y-1"><label className="text-sm font-medium">{label}</label>{children}{error && <p className="text-sm text-red-600">{error}</p>}</div>;
}

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: React.ReactNode }) {
  return (
    <D.Root open onOpenChange={onClose}>
      <D.Portal>
        <D.Overlay className="fixed inset-0 z-40 bg-black/60" />
        <D.Content className="fixed left-1/2 top-1/2 z-50 max-h-[90vh] w-full max-w-lg -translate-x-1/2 -translate-y-1/2 space-y-4 overflow-auto rounded-lg bg-white p-6 shadow-lg">
          <D.Title className="text-lg font-semibold">{title}</D.Title>
          {children}
          <D.Close className="absolute right-4 top-0 opacity-70"><X className="size-4" /><span className="sr-only">Close</span></D.Close>
        </D.Content>
      </D.Portal>
    </D.Root>
  );
}

export function Select({ value, onChange, options, className }: { value: string; onChange: (v: string) => void; options: string[]; className?: string }) {
  return (
    <S.Root value={value} onValueChange={onChange}>
      <S.Trigger className={cn("flex h-10 w-full items-center justify-between rounded-md border bg-white px-3 text-sm", className)}><S.Value /><ChevronDown className="size-4 opacity-50" /></S.Trigger>
      <S.Portal>
        <S.Content position="popper" className="z-50 min-w-[var(--radix-select-trigger-width)] rounded-md border bg-white p-1 shadow-md">
          <S.Viewport>
            {options.map((o) => (
              <S.Item key={o} value={o} className="relative cursor-default rounded py-1.5 pl-8 pr-2 text-sm outline-none focus:bg-slate-100">
                <S.ItemIndicator className="absolute left-2 top-2"><Check className="size-4" /></S.ItemIndicator><S.ItemText>{o}</S.ItemText>
              </S.Item>
            ))}
          </S.Viewport>
        </S.Content>
      </S.Portal>
    </S.Root>
  );
}
