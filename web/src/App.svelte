<h1>Four Cures</h1>
