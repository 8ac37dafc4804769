export interface Walker {
  fullName: string;
  mail: string;
  mobile: string;
  town: string;
}

export function nameProblem(value: string): string {
  if (!value.trim()) return 'Your name is missing.';
  if (value.trim().length < 2 || !/\p{L}/u.test(value)) return 'Your name needs at least two characters, with letters.';
  return '';
}

export function mailProblem(value: string): string {
  if (!value.trim()) return 'Your e-mail address is missing.';
  const shape = /^[\w%+'-]+(\.[\w%+'-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z]{2,}$/i;
  return shape.test(value.trim()) ? '' : 'That e-mail address looks wrong. Write it like jo@example.com.';
}

export function mobileProblem(value: string): string {
  if (!value.trim()) return 'Your mobile number is missing.';
  if (!/^\+?[\d\s().-]+$/.test(value.trim())) return 'A mobile number can only hold digits, spaces, brackets and dashes.';
  const digits = value.replace(/\D/g, '').length;
  if (digits < 8) return 'That mobile number is too short.';
  return digits > 15 ? 'That mobile number is too long.' : '';
}

export function townProblem(value: string): string {
  return value.trim() && !/\p{L}/u.test(value) ? 'A town name should contain letters.' : '';
}
