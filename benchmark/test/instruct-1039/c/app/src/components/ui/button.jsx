export const Button = (props) => <button className="rounded bg-darkcyan px-3 py-1.5 text-sm text-white" {...props} />
