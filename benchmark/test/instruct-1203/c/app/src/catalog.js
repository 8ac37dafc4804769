import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const skus = [
    { id: 1, code: 'HV-110', name: 'Arc Desk Lamp', blurb: 'Dimmable task light with a weighted base', msrp: 89, moq: 10, lead: '5 days' },
    { id: 2, code: 'HV-220', name: 'Fjord Mesh Chair', blurb: 'Breathable seat with lumbar support', msrp: 340, moq: 4, lead: '12 days' },
    { id: 3, code: 'HV-330', name: 'Tundra Standing Table', blurb: 'Dual-motor frame, oak top', msrp: 620, moq: 2, lead: '20 days' },
    { id: 4, code: 'HV-440', name: 'Halo Floor Lamp', blurb: 'Soft ambient light for lounges', msrp: 150, moq: 6, lead: '7 days' },
    { id: 5, code: 'HV-550', name: 'Moss Acoustic Panel', blurb: 'Recycled felt that quiets a room', msrp: 45, moq: 24, lead: '9 days' }
]

export const useCatalog = create(persist(set => ({
    shortlist: [],
    toggle: code => set(({ shortlist }) => ({
        shortlist: shortlist.includes(code) ? shortlist.filter(c => c !== code) : [...shortlist, code]
    }))
}), { name: 'halvorsen-shortlist' }))
