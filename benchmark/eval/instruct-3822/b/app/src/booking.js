import { ref } from 'vue'

export const slots = {
  am: { text: 'Morning 9:00am-12:00pm', price: 35 },
  pm: { text: 'Afternoon 1:00pm-4:00pm', price: 35 },
  day: { text: 'Full day 9:00am-4:00pm', price: 65 }
}
export const dates = Array.from({ length: 30 }, (_, i) =>
  new Date(Date.now() + (i + 1) * 86400000).toLocaleDateString('en-US', { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' }))

export const orders = ref([])
export const mails = ref([])

export function placeOrder(details) {
  const order = { ...details, ref: `NJ-${2041 + orders.value.length}` }
  orders.value.unshift(order)
  mails.value.unshift(
    { role: 'Customer', to: order.email, order },
    { role: 'Admin', to: 'admin@nightjar.example', order }
  )
  return order
}
