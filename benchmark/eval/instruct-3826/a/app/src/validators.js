export function validateName(value) {
  if (!value) return 'Name is required.'
  if (!/^\p{L}[\p{L}\p{M} .,'’-]*$/u.test(value)) return 'Name may only contain letters, spaces, hyphens and apostrophes.'
  if (value.length < 2) return 'Name must be at least 2 characters.'
  return ''
}

export function validateEmail(value) {
  if (!value) return 'Email is required.'
  const ok = /^[\w%+'-]+(\.[\w%+'-]+)*@([a-z0-9-]+\.)+[a-z]{2,}$/i.test(value)
  return ok ? '' : 'Email format is incorrect. Use name@example.com.'
}

export function validatePhone(value) {
  if (!value) return 'Phone number is required.'
  if (!/^\+?[\d ().-]+$/.test(value)) return 'Phone number may only contain digits, spaces, brackets and dashes.'
  const digits = value.replace(/\D/g, '').length
  return digits >= 7 && digits <= 15 ? '' : 'Phone number must have 7 to 15 digits.'
}

export function validateAge(value) {
  if (!value) return ''
  return /^\d+$/.test(value) && value >= 1 && value <= 120 ? '' : 'Age must be a whole number from 1 to 120.'
}
