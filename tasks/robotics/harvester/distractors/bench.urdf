<?xml version="1.0" encoding="UTF-8"?>
<robot name="aliquot">
  <link name="base_link">
    <inertial><mass value="58.769"/><inertia ixx="2.54" iyy="5.35" izz="7.87" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="1.044 0.719 0.046"/></geometry></collision>
  </link>
  <link name="draught_shield">
    <inertial><mass value="0.132"/><inertia ixx="0.00018" iyy="0.00018" izz="0.00036" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/draught_shield.stl"/></geometry></visual>
    <collision><geometry><box size="0.128 0.128 0.003"/></geometry></collision>
  </link>
  <link name="lid_lifter">
    <visual><geometry><mesh filename="package://aliquot/meshes/lid_lifter.stl"/></geometry></visual>
    <collision><geometry><box size="0.128 0.081 0.012"/></geometry></collision>
  </link>
  <link name="dosing_arm">
    <inertial><mass value="0.115"/><inertia ixx="8.45e-06" iyy="0.000376" izz="0.000376" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/dosing_arm.stl"/></geometry></visual>
    <collision><geometry><box size="0.197 0.021 0.021"/></geometry></collision>
  </link>
  <link name="dosing_needle">
    <visual><geometry><mesh filename="package://aliquot/meshes/dosing_needle.stl"/></geometry></visual>
    <collision><geometry><box size="0.003 0.003 0.104"/></geometry></collision>
  </link>
  <link name="photometer">
    <inertial><mass value="0.762"/><inertia ixx="0.000728" iyy="0.000728" izz="0.000622" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.07 0.07 0.081"/></geometry></collision>
  </link>
  <link name="tube_conveyor">
    <inertial><mass value="1.203"/><inertia ixx="0.000176" iyy="0.0312" izz="0.0312" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/tube_conveyor.stl"/></geometry></visual>
    <collision><geometry><box size="0.557 0.035 0.023"/></geometry></collision>
  </link>
  <link name="reader_drawer">
    <inertial><mass value="0.701"/><inertia ixx="0.00179" iyy="0.00146" izz="0.00321" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/reader_drawer.stl"/></geometry></visual>
    <collision><geometry><box size="0.157 0.174 0.019"/></geometry></collision>
  </link>
  <link name="rack_elevator">
    <visual><geometry><mesh filename="package://aliquot/meshes/rack_elevator.stl"/></geometry></visual>
    <collision><geometry><box size="0.157 0.11 0.014"/></geometry></collision>
  </link>
  <link name="balance_pan">
    <inertial><mass value="0.055"/><inertia ixx="3.98e-05" iyy="3.98e-05" izz="7.93e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/balance_pan.stl"/></geometry></visual>
    <collision><geometry><box size="0.093 0.093 0.005"/></geometry></collision>
  </link>
  <link name="pipette_gantry">
    <inertial><mass value="7.344"/><inertia ixx="0.227" iyy="0.00701" izz="0.226" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/pipette_gantry.stl"/></geometry></visual>
    <collision><geometry><box size="0.07 0.603 0.081"/></geometry></collision>
  </link>
  <link name="syringe_carriage">
    <visual><geometry><mesh filename="package://aliquot/meshes/syringe_carriage.stl"/></geometry></visual>
    <collision><geometry><box size="0.058 0.081 0.139"/></geometry></collision>
  </link>
  <link name="ph_arm">
    <inertial><mass value="0.079"/><inertia ixx="3.37e-06" iyy="0.000201" izz="0.000201" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/ph_arm.stl"/></geometry></visual>
    <collision><geometry><box size="0.174 0.016 0.016"/></geometry></collision>
  </link>
  <link name="ph_electrode">
    <inertial><mass value="0.032"/><inertia ixx="5.2e-05" iyy="5.2e-05" izz="1.05e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/ph_electrode.stl"/></geometry></visual>
    <collision><geometry><box size="0.014 0.014 0.139"/></geometry></collision>
  </link>
  <link name="plate_shuttle">
    <inertial><mass value="0.611"/><inertia ixx="0.000712" iyy="0.00136" izz="0.00202" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/plate_shuttle.stl"/></geometry></visual>
    <collision><geometry><box size="0.162 0.116 0.023"/></geometry></collision>
  </link>
  <link name="plate_gripper">
    <inertial><mass value="0.065"/><inertia ixx="4.99e-06" iyy="6.31e-05" izz="5.9e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/plate_gripper.stl"/></geometry></visual>
    <collision><geometry><box size="0.104 0.009 0.029"/></geometry></collision>
  </link>
  <link name="plate_nest_clip">
    <visual><geometry><mesh filename="package://aliquot/meshes/plate_nest_clip.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.006 0.009"/></geometry></collision>
  </link>
  <!-- Hobby servo, switched off while weighing -->
  <joint name="draught_shield_joint" type="revolute">
    <parent link="base_link"/>
    <child link="draught_shield"/>
    <origin xyz="0.371 0.11 0.128"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.38" upper="1.08" velocity="0.7" effort="11.2"/>
  </joint>
  <!-- Fed from the house air, 4 mm tube -->
  <joint name="lid_lifter_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="lid_lifter"/>
    <origin xyz="0.232 -0.209 0.174"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.056" velocity="0.27" effort="16.7"/>
  </joint>
  <!-- Swung over the reservoir by hand -->
  <joint name="dosing_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="dosing_arm"/>
    <origin xyz="0.325 0.244 0.232"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.38" upper="1.62" velocity="1.1" effort="29.7"/>
  </joint>
  <!-- Oil-filled micromanipulator, free of backlash -->
  <joint name="dosing_needle_joint" type="prismatic">
    <parent link="dosing_arm"/>
    <child link="dosing_needle"/>
    <origin xyz="0.191 0 -0.012"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.047" velocity="0.08" effort="13.3"/>
  </joint>
  <!-- Dowelled; do not loosen -->
  <joint name="photometer_joint" type="fixed">
    <parent link="base_link"/>
    <child link="photometer"/>
    <origin xyz="-0.139 0.302 0.215"/>
  </joint>
  <!-- Gearmotor on 12 V -->
  <joint name="tube_conveyor_joint" type="continuous">
    <parent link="base_link"/>
    <child link="tube_conveyor"/>
    <origin xyz="0.116 -0.313 0.052"/>
    <axis xyz="0 1 0"/>
    <limit velocity="12.4" effort="1.3"/>
  </joint>
  <!-- Closes on air, with a throttle -->
  <joint name="reader_drawer_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reader_drawer"/>
    <origin xyz="-0.139 0.22 0.081"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.116" velocity="0.12" effort="9.3"/>
  </joint>
  <!-- Oil damper and ram, so that nothing splashes -->
  <joint name="rack_elevator_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="rack_elevator"/>
    <origin xyz="0.452 -0.209 0.046"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.101" velocity="0.09" effort="6.4"/>
  </joint>
  <!-- Floats on the load cell's flexure -->
  <joint name="balance_pan_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="balance_pan"/>
    <origin xyz="0.371 0.046 0.064"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.038" velocity="0.46" effort="19.1"/>
  </joint>
  <!-- Belt and stepper, 16 microsteps -->
  <joint name="pipette_gantry_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="pipette_gantry"/>
    <origin xyz="-0.348 0 0.441"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.27" velocity="0.06" effort="18.2"/>
  </joint>
  <!-- Lead screw on a closed-loop motor -->
  <joint name="syringe_carriage_joint" type="prismatic">
    <parent link="pipette_gantry"/>
    <child link="syringe_carriage"/>
    <origin xyz="0.052 -0.232 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.082" velocity="0.26" effort="27.4"/>
  </joint>
  <!-- Friction hinge -->
  <joint name="ph_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ph_arm"/>
    <origin xyz="0.139 0.278 0.186"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.21" upper="1.70" velocity="1.9" effort="3.4"/>
  </joint>
  <!-- Clamped 30 mm below its cap -->
  <joint name="ph_electrode_joint" type="fixed">
    <parent link="ph_arm"/>
    <child link="ph_electrode"/>
    <origin xyz="0.174 0 -0.064"/>
  </joint>
  <!-- Linear motor; keep magnetic beads 6 cm away -->
  <joint name="plate_shuttle_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="plate_shuttle"/>
    <origin xyz="-0.29 -0.209 0.07"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.099" velocity="0.44" effort="29.9"/>
  </joint>
  <!-- 3.5 bar of air; more cracks the plates -->
  <joint name="plate_gripper_joint" type="prismatic">
    <parent link="plate_shuttle"/>
    <child link="plate_gripper"/>
    <origin xyz="0 0.056 0.026"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.058" velocity="0.06" effort="18.6"/>
  </joint>
  <!-- Spring pushes the plate into its corner -->
  <joint name="plate_nest_clip_joint" type="revolute">
    <parent link="plate_shuttle"/>
    <child link="plate_nest_clip"/>
    <origin xyz="0.077 -0.051 0.016"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.52" upper="1.39" velocity="3.0" effort="28.9"/>
  </joint>
</robot>
