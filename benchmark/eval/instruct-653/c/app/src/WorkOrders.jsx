import { useState } from 'react'
import {
  AppBar, Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, List, ListItemButton,
  ListItemText, Paper, Snackbar, Stack, Toolbar, Typography
} from '@mui/material'
import StaffDialog from './StaffDialog'

const STAFF = ['Leo Marsh', 'Priya Nair', 'Tomas Reyes', 'Greta Holm']
const ORDERS = [
  { id: 'WO-311', customer: 'Alder Dental', task: 'Replace the router', address: '12 Alder Road', via: 'North Avenue', status: 'Waiting', owner: '' },
  { id: 'WO-312', customer: 'Quay Cafe', task: 'Repair the water heater', address: '7 Quay Street', via: 'Harbour Drive', status: 'Received', owner: 'Leo Marsh' },
  { id: 'WO-313', customer: 'Mrs Okafor', task: 'Install a smart meter', address: '45 Linden Close', via: 'Park Way', status: 'Waiting', owner: '' },
  { id: 'WO-314', customer: 'Hilltop School', task: 'Inspect the fire alarm', address: '230 Summit Lane', via: 'Ring Road', status: 'Received', owner: 'Priya Nair' }
]

export default function WorkOrders() {
  const [orders, setOrders] = useState(ORDERS)
  const [index, setIndex] = useState(0)
  const [dialog, setDialog] = useState('')
  const [toast, setToast] = useState('')
  const [distance, setDistance] = useState(null)
  const [notifications] = useState([])
  const [{ task, status }] = orders
  const order = orders[index]
  const close = () => setDialog('')

  function patch(changes, message) {
    setOrders(orders.map(o => (o.id === order.id ? { ...o, ...changes } : o)))
    setToast(message)
    close()
  }

  return (
    <>
      <AppBar position="static">
        <Toolbar sx={{ gap: 2 }}>
          <Typography variant="h6" sx={{ flex: 1 }}>Smart Work Orders</Typography>
          <span>Outdoor staff: Leo Marsh</span>
          <Button color="inherit" onClick={() => setDialog('inbox')}>Notifications and reminders ({notifications.length})</Button>
        </Toolbar>
      </AppBar>

      <Box sx={{ display: 'flex', gap: 2, p: 2, alignItems: 'flex-start' }}>
        <Paper sx={{ width: 300 }}>
          <List component="nav">
            {orders.map((o, i) => (
              <ListItemButton key={o.id} selected={i === index} onClick={() => { setIndex(i); setDistance(null) }}>
                <ListItemText primary={`${o.id} ${o.customer}`} secondary={o.owner || 'Unassigned'} />
              </ListItemButton>
            ))}
          </List>
        </Paper>

        <Paper component="main" sx={{ flex: 1, p: 3 }}>
          <Typography variant="h5">Work order {order.id}</Typography>
          <ul>
            <li>Task: {task}</li>
            <li>Customer: {order.customer}</li>
            <li>Customer address: {order.address}</li>
            <li>Status: {status}</li>
            <li>Responsible: {order.owner || 'Unassigned'}</li>
            <li>Current location: Central Depot</li>
            {distance && <li>Distance: {distance} km</li>}
          </ul>
          <Stack direction="row" gap={1} flexWrap="wrap">
            {!order.owner && <Button variant="contained">Receive</Button>}
            <Button variant="contained" onClick={() => setDialog('assign')}>Assign</Button>
            {order.owner && <Button variant="contained" onClick={() => setDialog('transfer')}>Transfer</Button>}
            <Button variant="contained" onClick={() => setDistance(2.5)}>Calculate distance</Button>
            <Button variant="contained" onClick={() => setDialog('route')}>Start navigation</Button>
          </Stack>
        </Paper>
      </Box>

      {dialog === 'assign' && (
        <StaffDialog title={`Assign ${order.id}`} people={STAFF} onClose={close}
          onConfirm={p => patch({ assignee: p }, 'Work order assigned')} />
      )}
      {dialog === 'transfer' && (
        <StaffDialog title={`Transfer ${order.id}`} people={STAFF.filter(p => p !== order.owner)} onClose={close}
          onConfirm={p => patch({ owner: p }, `Work order transferred to ${p}`)} />
      )}
      {dialog === 'route' && (
        <Dialog open onClose={close} fullWidth maxWidth="xs">
          <DialogTitle>Navigation to {order.address}</DialogTitle>
          <DialogContent>
            <ol>
              <li>Leave Central Depot by the main gate</li>
              <li>Follow {order.via}</li>
              <li>Arrive at {order.address}</li>
            </ol>
          </DialogContent>
          <DialogActions><Button onClick={close}>End navigation</Button></DialogActions>
        </Dialog>
      )}
      {dialog === 'inbox' && (
        <Dialog open onClose={close} fullWidth maxWidth="xs">
          <DialogTitle>Notifications and reminders</DialogTitle>
          <DialogContent>
            {notifications.length ? <ul>{notifications.map(n => <li key={n}>{n}</li>)}</ul> : 'Nothing new.'}
          </DialogContent>
          <DialogActions><Button onClick={close}>Close</Button></DialogActions>
        </Dialog>
      )}
      <Snackbar open={!!toast} message={toast} autoHideDuration={3000} onClose={() => setToast('')} />
    </>
  )
}
