import { Link } from 'react-router-dom'

export function Home() {
    return <>
        <h1>Your Headline Here</h1>
        <p>Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et dolore magna aliqua.</p>
        <div className="teasers">
            <Link to="/products"><h2>Explore the line card</h2><p>Ut enim ad minim veniam, quis nostrud.</p></Link>
            <Link to="/about"><h2>Read the corporate profile</h2><p>Duis aute irure dolor in voluptate.</p></Link>
        </div>
    </>
}

export function About() {
    return <>
        <h1>About Halvorsen</h1>
        <p>Halvorsen is a family-owned contract furniture OEM, founded in Port Alder in 2009. Our 48 staff supply dealers and specifiers in nine countries.</p>
        <table>
            <thead><tr><th>Principal</th><th>Remit</th><th>Contact</th></tr></thead>
            <tbody>
                <tr><td>Signe Halvorsen</td><td>Founder and CEO</td><td>signe@halvorsen.example</td></tr>
                <tr><td>Marcus Oyelaran</td><td>Industrial design</td><td>marcus@halvorsen.example</td></tr>
                <tr><td>Petra Dahl</td><td>Channel sales</td><td>petra@halvorsen.example</td></tr>
            </tbody>
        </table>
    </>
}
