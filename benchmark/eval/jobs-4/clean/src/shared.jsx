import { createContext, useContext, useEffect, useReducer, useState } from 'react';
import { seed } from './data.js';

const KEY = 'wendale-jobs';
const Board = createContext();
export const useBoard = () => useContext(Board);

function reducer(state, action) {
  switch (action.type) {
    case 'role':
      return { ...state, role: action.role };
    case 'publish':
      return { ...state, vacancies: [...state.vacancies, action.vacancy] };
    case 'apply':
      return { ...state, applications: [...state.applications, action.application] };
    case 'withdraw':
      return { ...state, applications: state.applications.filter((a) => a.id !== action.id) };
    case 'status':
      return { ...state, applications: state.applications.map((a) => (a.id === action.id ? { ...a, status: action.status } : a)) };
    default:
      return state;
  }
}

export function BoardProvider({ children }) {
  const [state, dispatch] = useReducer(reducer, null, () => JSON.parse(localStorage.getItem(KEY)) ?? seed);
  useEffect(() => {
    localStorage.setItem(KEY, JSON.stringify(state));
  }, [state]);
  const vacancy = (id) => state.vacancies.find((v) => v.id === Number(id));
  return <Board.Provider value={{ ...state, vacancy, dispatch }}>{children}</Board.Provider>;
}

export function useFields(initial) {
  const [values, setValues] = useState(initial);
  const [errors, setErrors] = useState({});
  const bind = (name) => ({ name, value: values[name], error: errors[name], onChange: (e) => setValues({ ...values, [name]: e.target.value }) });
  const check = (found) => {
    setErrors(found);
    return !Object.values(found).some(Boolean);
  };
  return { values, bind, check };
}

export function Field({ label, error, as: Control = 'input', ...props }) {
  return (
    <label className="field">
      {label}
      {error && <b>{error}</b>}
      <Control {...props} />
    </label>
  );
}
